import type { Services } from '../../services.ts';
import { playerRoom, tournamentRoom, type Broadcaster } from '../rooms.ts';
import { membersOf, type TournamentState } from '../../../features/tournaments/index.ts';

/** A `Tournament` is sent whole, so a large one with a large audience is sent less often. */
const ENTRIES_PER_MS = 50;
const MAX_INTERVAL_MS = 3000;

interface Outbox {
  /** The newest state that has not been sent, with the rooms that must get it. */
  due: { tournament: TournamentState; rooms: Set<string> } | null;
}

/** Sends each change of a tournament to its members and watchers. The last one always arrives. */
export function broadcastTournaments(
  { io, membership }: Broadcaster,
  { tournaments, log }: Services,
): void {
  const outboxes = new Map<string, Outbox>();

  const roomsOf = (tournament: TournamentState): string[] => [
    tournamentRoom(tournament.id),
    ...membersOf(tournament).map(playerRoom),
  ];

  const flush = (id: string): void => {
    const outbox = outboxes.get(id);
    const due = outbox?.due;
    if (!due) {
      outboxes.delete(id);
      return;
    }
    outbox.due = null;
    const { tournament, rooms } = due;
    tournaments
      .present(tournament)
      .then((view) => io.to([...rooms]).emit('tournament', view))
      .catch((error: unknown) =>
        log.error({ err: error, tournamentId: id }, 'could not send a tournament'),
      );
    const audience = [...rooms].reduce(
      (sum, room) => sum + (membership.rooms.get(room)?.size ?? 0),
      0,
    );
    const entries = audience * (tournament.pairings.length + tournament.entrants.length);
    setTimeout(() => flush(id), Math.min(MAX_INTERVAL_MS, entries / ENTRIES_PER_MS)).unref();
  };

  const enqueue = (tournament: TournamentState, before: TournamentState | null): void => {
    const outbox = outboxes.get(tournament.id) ?? { due: null };
    const rooms = [
      ...(outbox.due?.rooms ?? []),
      ...roomsOf(tournament),
      ...(before ? roomsOf(before) : []),
    ];
    outbox.due = { tournament, rooms: new Set(rooms) };
    if (outboxes.has(tournament.id)) return;
    outboxes.set(tournament.id, outbox);
    setImmediate(() => flush(tournament.id));
  };

  tournaments.on('change', enqueue);
  tournaments.on('deleted', (tournament) => {
    const outbox = outboxes.get(tournament.id);
    if (outbox) outbox.due = null;
    io.to(roomsOf(tournament)).emit('tournament:deleted', tournament.id);
  });
}
