import type { Services } from '../../services.ts';
import type { TournamentState } from '../../../features/tournaments/tournament-runner.ts';
import { playerRoom, tournamentRoom, type Broadcaster } from '../rooms.ts';

/** A `Tournament` is sent whole, so a large one with a large audience is sent less often. */
const ENTRIES_PER_MS = 50;
const LONGEST_REST_MS = 3000;

interface Outbox {
  /** The newest state that has not been sent, with the rooms that are owed it. */
  due: { tournament: TournamentState; rooms: Set<string> } | null;
}

/** Sends each change of a tournament to its members and watchers. The last one always arrives. */
export function broadcastTournaments(
  { io, membership }: Broadcaster,
  { runner, tournaments, matchManager, presence, log }: Services,
): void {
  const outboxes = new Map<string, Outbox>();

  const roomsOf = (tournament: TournamentState): string[] => [
    tournamentRoom(tournament.id),
    ...tournaments.membersOf(tournament).map(playerRoom),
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
    try {
      io.to([...rooms]).emit(
        'tournament',
        tournaments.present(runner.active.get(id) ?? tournament),
      );
    } catch (error) {
      log.error({ err: error, tournamentId: id }, 'could not send a tournament');
    }
    const audience = [...rooms].reduce(
      (sum, room) => sum + (membership.rooms.get(room)?.size ?? 0),
      0,
    );
    const entries = audience * (tournament.pairings.length + tournament.entrants.length);
    setTimeout(() => flush(id), Math.min(LONGEST_REST_MS, entries / ENTRIES_PER_MS)).unref();
  };

  const post = (tournament: TournamentState, before?: TournamentState | null): void => {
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

  runner.on('change', post);
  runner.on('deleted', (tournament) => {
    const outbox = outboxes.get(tournament.id);
    if (outbox) outbox.due = null;
    io.to(roomsOf(tournament)).emit('tournament:deleted', tournament.id);
  });
  // Who is ready and who is online show in it too.
  matchManager.on('change', ({ record }) => {
    const tournament = runner.active.get(record.tournamentId ?? '');
    if (tournament && record.endedAt === null) post(tournament);
  });
  presence.on('change', (playerId) => {
    for (const tournament of tournaments.unfinishedOf(playerId)) post(tournament);
  });
}
