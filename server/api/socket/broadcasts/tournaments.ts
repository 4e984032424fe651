import type { TournamentSnapshot, TournamentVersion } from '../../../../shared/protocol/changes.ts';
import type { Tournament } from '../../../../shared/protocol/tournament.ts';
import { rowsIn } from '../../../features/tournament-feed/index.ts';
import { participantsOf, type TournamentState } from '../../../features/tournaments/index.ts';
import type { Log } from '../../../lib/log.ts';
import type { LeaderFeatures } from '../../services.ts';
import {
  playerRoom,
  tournamentRoom,
  type Broadcaster,
  type Emitter,
  type SocketData,
} from '../rooms.ts';
import { Coalescer } from './coalescer.ts';

/** A whole `Tournament` is sent less often the larger it and its audience are. */
const WHOLE_ROWS_PER_MS = 50;
const MAX_WHOLE_PAUSE_MS = 3000;
/** Changes come as fast as there are entrants, and each costs the server a pass over all rows. */
const COMPARED_ROWS_PER_MS = 50;
const MAX_CHANGE_PAUSE_MS = 3000;
/** About 12 KB. A larger tournament would hold up pings and matches, so it goes over HTTP. */
const MAX_INLINE_ROWS = 32;

/** The newest state that has not been sent, and all who were its participants since the last. */
interface Due {
  tournament: TournamentState;
  playerIds: ReadonlySet<string>;
}

const merge = (older: Due, { tournament, playerIds }: Due): Due => ({
  tournament,
  playerIds: [...playerIds].every((id) => older.playerIds.has(id))
    ? older.playerIds
    : new Set([...older.playerIds, ...playerIds]),
});

const rowsOf = ({ pairings, entrants }: TournamentState): number =>
  pairings.length + entrants.length;

const roomsOf = (id: string, playerIds: Iterable<string>): string[] => [
  tournamentRoom(id),
  ...[...playerIds].map(playerRoom),
];

const participantsIn = ({ organiserIds, standings }: Tournament): string[] => [
  ...organiserIds,
  ...standings.flatMap(({ playerId, formerPlayerIds }) => [playerId, ...formerPlayerIds]),
];

/** What `tournament:version` carries. */
export const versionOf = ({ tournament, ...version }: TournamentSnapshot): TournamentVersion =>
  rowsIn(tournament) <= MAX_INLINE_ROWS ? { ...version, tournament } : version;

/** Sends the current state of a tournament, in the form that these sockets have asked for. */
export async function sendTournament(
  sockets: Pick<Emitter, 'emit'>,
  id: string,
  wantsChanges: boolean | undefined,
  { tournaments, tournamentFeed }: LeaderFeatures,
): Promise<void> {
  if (wantsChanges) sockets.emit('tournament:version', versionOf(await tournamentFeed.latest(id)));
  else sockets.emit('tournament', await tournaments.view(id));
}

/** Sends each change of a tournament to its participants and watchers, as a patch or as the whole. */
export function broadcastTournaments(
  { io, membership }: Broadcaster,
  sockets: ReadonlyMap<string, SocketData>,
  { tournaments, tournamentFeed: feed }: LeaderFeatures,
  log: Log,
): void {
  const socketsOf = (id: string, playerIds: Iterable<string>, changes: boolean): string[] => {
    const ids = roomsOf(id, playerIds).flatMap((room) => [...(membership.rooms.get(room) ?? [])]);
    return [...new Set(ids)].filter((each) => Boolean(sockets.get(each)?.changes) === changes);
  };
  /** To Socket.IO, an empty list means everyone. */
  const to = (ids: string[]): Pick<Emitter, 'emit'> | undefined =>
    ids.length > 0 ? io.to(ids) : undefined;
  const logFailure = (tournamentId: string) => (error: unknown) =>
    log.error({ err: error, tournamentId }, 'could not send a tournament');

  const wholes = new Coalescer(merge, ({ tournament, playerIds }) => {
    const { id } = tournament;
    const audience = socketsOf(id, playerIds, false).length;
    if (audience > 0) {
      tournaments
        .present(tournament)
        .then((view) => to(socketsOf(id, playerIds, false))?.emit('tournament', view))
        .catch(logFailure(id));
    }
    return Math.min(MAX_WHOLE_PAUSE_MS, (audience * rowsOf(tournament)) / WHOLE_ROWS_PER_MS);
  });

  const changes = new Coalescer(merge, ({ tournament, playerIds }) => {
    const { id, entrants } = tournament;
    const isFollowed = socketsOf(id, playerIds, true).length > 0;
    (isFollowed ? feed.publish(tournament) : feed.forget(id)).catch(logFailure(id));
    const pauseMs = (entrants.length * rowsOf(tournament)) / COMPARED_ROWS_PER_MS;
    return isFollowed ? Math.min(MAX_CHANGE_PAUSE_MS, pauseMs) : 0;
  });

  feed.on('epoch', (snapshot) => {
    const ids = socketsOf(snapshot.tournamentId, participantsIn(snapshot.tournament), true);
    to(ids)?.emit('tournament:version', versionOf(snapshot));
  });
  feed.on('change', ({ tournamentId, epoch, number, now, tournament }, patch, before) => {
    const ids = socketsOf(
      tournamentId,
      new Set([before, tournament].flatMap(participantsIn)),
      true,
    );
    to(ids)?.emit('tournament:change', tournamentId, epoch, number, now, patch);
  });

  tournaments.on('change', (tournament, before) => {
    const playerIds = new Set([
      ...participantsOf(tournament),
      ...(before ? participantsOf(before) : []),
    ]);
    for (const each of [wholes, changes]) each.add(tournament.id, { tournament, playerIds });
  });
  tournaments.on('deleted', (tournament) => {
    const { id } = tournament;
    for (const each of [wholes, changes]) each.cancel(id);
    void feed.forget(id);
    io.to(roomsOf(id, participantsOf(tournament))).emit('tournament:deleted', id);
  });
}
