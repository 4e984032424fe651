import type { Answers } from '../../../shared/protocol/events.ts';
import type { Player } from '../../../shared/protocol/http.ts';
import type { RequestBody, RequestName } from '../../../shared/protocol/requests.ts';
import type { Limits } from '../../lib/limits.ts';
import { requestError } from '../../lib/request-error.ts';
import type { Session } from './rooms.ts';

export type Handlers = {
  [Name in RequestName]: (socket: Session, body: RequestBody<Name>) => Promise<Answers[Name]>;
};

export function playerOn({ data }: Session): Player {
  if (data.player) return data.player;
  throw requestError('ERR_UNAUTHORIZED', "only players can do that; connect with a player's token");
}

/** Joins the room first, so that no change falls between the answer and the first event. */
export async function watch<Answer>(
  socket: Session,
  room: string,
  limits: Limits,
  look: () => Promise<Answer>,
): Promise<Answer> {
  const kind = room.slice(0, room.indexOf(':') + 1);
  const watched = [...socket.rooms].filter((each) => each.startsWith(kind));
  if (!watched.includes(room) && watched.length >= limits.watchesPerSocket) {
    throw requestError(
      'ERR_RATE_LIMIT',
      `you already watch ${watched.length} of these; unwatch one`,
    );
  }
  void socket.join(room);
  try {
    return await look();
  } catch (error) {
    void socket.leave(room);
    throw error;
  }
}

export async function unwatch(socket: Session, room: string): Promise<object> {
  await socket.leave(room);
  return {};
}
