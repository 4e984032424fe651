import type { Seasons } from '../../../features/seasons/index.ts';
import { playerRoom, seasonRoom, type Emitter } from '../rooms.ts';
import { Coalescer } from './coalescer.ts';

/** Each event makes its receivers fetch the season, so changes that come together share one. */
const PAUSE_MS = 500;

export function broadcastSeasons(io: Emitter, seasons: Seasons): void {
  const due = new Coalescer<{ id: string; rooms: string[] }>(
    (older, { id, rooms }) => ({ id, rooms: [...new Set([...older.rooms, ...rooms])] }),
    ({ id, rooms }) => {
      io.to(rooms).emit('season:changed', id);
      return PAUSE_MS;
    },
  );
  seasons.on('change', (id, playerIds) => {
    const rooms = playerIds?.map(playerRoom) ?? [seasonRoom(id)];
    // To Socket.IO, an empty list means everyone.
    if (rooms.length > 0) due.add(id, { id, rooms });
  });
}
