import type { Announcement } from '../../shared/protocol/operator.ts';
import { socket } from './connection.ts';
import { clockOffset } from './my-matches.ts';
import { createStore } from './store.ts';

/** The operator's announcement. The server sends it again on connect, but loses it in a restart. */
export const announcement = createStore<Announcement | null>(null);

socket.on('connect', () => announcement.set(null));

socket.on('announcement', (latest) => {
  if (latest) clockOffset.set(latest.now - Date.now());
  announcement.set(latest);
});
