// This file is in the first page's script. The code that sends is fetched only when it has work.
import { socket } from '../../../net/connection.ts';
import { identity } from '../../../net/identity.ts';
import { unsentAttempts } from './unsent-attempts.ts';

function sendIfAny(): void {
  if (identity.get() && unsentAttempts().get())
    void import('./send-attempts.ts').then(({ sendAttempts }) => sendAttempts());
}

export function startAttemptSync(): void {
  identity.subscribe(sendIfAny);
  socket.on('connect', sendIfAny);
}
