import type { Board, Lobby, LobbyMatch } from '../../../shared/protocol/lobby.ts';
import { isPractice, type Match } from '../../../shared/protocol/match.ts';
import { hasCode } from '../../lib/request-error.ts';
import type { MatchRecord } from '../../store/match-record.ts';
import { hasPlayerOnline, type Matches, type MatchIndex } from '../matches/index.ts';
import type { OnlineIds } from '../presence/index.ts';

const MAX_LISTED = 30;
const MAX_BOARDS = 6;
const BOARD_WAIT_MS = 250;

type Listing = Pick<Lobby, 'open' | 'live' | 'counts'> & { boards: Board[] };

function unlessUnavailable(error: unknown): null {
  if (hasCode(error, 'ERR_UNAVAILABLE')) return null;
  throw error;
}

/** Leaves out those whose node does not answer soon, since a dead one must not hold up the lists. */
async function viewsOf(matches: Matches, records: MatchRecord[]): Promise<Match[]> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<null>((resolve) => (timer = setTimeout(resolve, BOARD_WAIT_MS, null)));
  const views = await Promise.all(
    records.map(({ id }) => Promise.race([matches.view(id).catch(unlessUnavailable), late])),
  ).finally(() => clearTimeout(timer));
  return views.flatMap((view) => view?.match ?? []);
}

export async function listMatches(
  { matches, matchIndex }: { matches: Matches; matchIndex: MatchIndex },
  online: OnlineIds,
): Promise<Listing> {
  const all = (await matchIndex.active()).filter(({ invite }) => invite === null);
  const inPhase = (wanted: LobbyMatch['phase']): MatchRecord[] =>
    all.filter(({ phase }) => phase === wanted);
  // A host who is offline keeps the match and its link, but it is not listed.
  const open = inPhase('waiting').filter(
    (match) => !match.reservedFor && hasPlayerOnline(match, online),
  );
  // A turn against the house bot waits for an hour, so one that has been left is not listed.
  const running = inPhase('running').filter(
    (match) => match.turn === null || !isPractice(match) || hasPlayerOnline(match, online),
  );
  const live = [...running, ...inPhase('preparing')];
  // The oldest battles, so that a board keeps its place while it plays.
  const featured = await viewsOf(matches, running.slice(0, MAX_BOARDS));

  const entry = ({ id, game, rules, series, phase, seats, relayed }: MatchRecord): LobbyMatch => ({
    id,
    game,
    rules: rules.name,
    bestOf: series?.bestOf ?? 1,
    phase: phase as LobbyMatch['phase'],
    seats: seats.map((seat) => seat && { playerId: seat.playerId, name: seat.name }),
    relayed,
    setup: featured.find((match) => match.id === id)?.setup ?? null,
  });
  return {
    open: open.slice(0, MAX_LISTED).map(entry),
    live: live.slice(0, MAX_LISTED).map(entry),
    counts: { open: open.length, live: live.length },
    boards: featured.map(({ id, tick, view }) => ({ matchId: id, tick, view })),
  };
}
