import { otherSeat, SEATS } from '../../../shared/engine/seat.ts';
import {
  isPractice,
  takesInputFromViewer,
  type Match,
  type RecentResult,
  type RematchOffer,
} from '../../../shared/protocol/match.ts';
import type { OnScreen } from '../match/on-screen.ts';

// The one rule for what needs a player's attention. It holds on every page, match pages included.

/**
 * Most urgent first: a battle that takes their input, a match that waits for their loadout, a battle
 * that runs without them, a rematch on offer, a result that they have not seen, unfinished practice.
 */
const KINDS = ['play', 'prepare', 'watch', 'offer', 'result', 'practice'] as const;
export type CallKind = (typeof KINDS)[number];

export interface Call {
  kind: CallKind;
  matchId: string;
  opponent: string;
  /** It is worth leaving the page for, unasked. */
  isPressing: boolean;
  deadline?: number | null;
  result?: RecentResult;
}

export interface Situation {
  playerId: string;
  /** The player's unfinished matches. */
  matches: Match[];
  offers: RematchOffer[];
  /** Newest first. */
  results: RecentResult[];
  seenResultIds: string[];
  /** The match on the screen, whoever plays it. */
  here: OnScreen | null;
  isReplayOpen: boolean;
  /** The keys of the calls that this tab has shown in full. */
  answered: string[];
}

export const keyOf = ({ kind, matchId }: Pick<Call, 'kind' | 'matchId'>): string =>
  `${kind} ${matchId}`;

function kindOf(match: Match, isReady: boolean): CallKind | null {
  const isOwed = match.phase === 'preparing' && !isReady;
  if (isPractice(match))
    return takesInputFromViewer(match) || (isOwed && match.binding) ? 'practice' : null;
  if (isOwed) return 'prepare';
  if (match.phase !== 'running') return null;
  return takesInputFromViewer(match) ? 'play' : 'watch';
}

function callsOfMatches({ playerId, matches }: Situation): Call[] {
  return matches.flatMap((match): Call | [] => {
    const seat = SEATS.find((each) => match.seats[each]?.playerId === playerId);
    const kind = seat === undefined ? null : kindOf(match, match.seats[seat]?.ready === true);
    if (seat === undefined || !kind) return [];
    return {
      kind,
      matchId: match.id,
      opponent: match.seats[otherSeat(seat)]?.name ?? '',
      isPressing:
        kind === 'play' ||
        kind === 'prepare' ||
        (kind === 'watch' && (match.binding || match.series !== null)),
      deadline: match.deadline,
    };
  });
}

const callsOfOffers = ({ offers }: Situation): Call[] =>
  offers.map(({ matchId, from }) => ({
    kind: 'offer',
    matchId,
    opponent: from ?? '',
    isPressing: false,
  }));

/** Of a tournament only the latest result counts. It is pressing where the screen shows an older one. */
function callsOfResults({ results, seenResultIds, here }: Situation): Call[] {
  const shown = results.find(({ matchId }) => matchId === here?.matchId);
  const isLatest = (result: RecentResult): boolean =>
    result.tournamentId === null ||
    result === results.find(({ tournamentId }) => tournamentId === result.tournamentId);
  return results
    .filter((result) => isLatest(result) && !seenResultIds.includes(result.matchId))
    .map((result) => ({
      kind: 'result',
      matchId: result.matchId,
      opponent: result.opponent,
      isPressing:
        result.tournamentId !== null &&
        result.tournamentId === shown?.tournamentId &&
        result.endedAt > shown.endedAt,
      result,
    }));
}

export interface Attention {
  /** What the page itself shows already: its match, or a button for the next game or the rematch. */
  shown: Call[];
  /** The most urgent of the rest. */
  banner: Call | undefined;
  /** Opens by itself. Each call does so once, so that a player can still walk away from it. */
  opens: Call | undefined;
}

export function attentionFor(situation: Situation): Attention {
  const { here, answered, isReplayOpen } = situation;
  const urgency = (call?: Call): number => (call ? KINDS.indexOf(call.kind) : KINDS.length);
  const calls = [callsOfMatches, callsOfOffers, callsOfResults]
    .flatMap((callsOf) => callsOf(situation))
    .sort((a, b) => urgency(a) - urgency(b));
  const shown = calls.filter(
    ({ kind, matchId }) =>
      matchId === here?.matchId ||
      (kind === 'offer' && matchId === here?.rematchId) ||
      (kind === 'prepare' && matchId === here?.nextGameId),
  );
  const rest = calls.filter((call) => !shown.includes(call) && !(here && call.kind === 'practice'));
  const own = shown.find(({ matchId }) => matchId === here?.matchId);
  // Between two results, the newer one wins.
  const urgencyHere = own?.kind === 'result' ? KINDS.length : urgency(own);
  const opens = rest.find(
    (call) => call.isPressing && !answered.includes(keyOf(call)) && urgency(call) < urgencyHere,
  );
  const behindReplay = isReplayOpen ? shown.filter((call) => call !== own) : [];
  const banner = calls.find((call) => rest.includes(call) || behindReplay.includes(call));
  return { shown, banner, opens };
}
