import { otherSeat, SEATS, type Seat } from '../../../shared/engine/seat.ts';
import {
  isPractice,
  takesInputFromViewer,
  type Match,
  type RecentResult,
  type RematchOffer,
} from '../../../shared/protocol/match.ts';
import type { Tournament } from '../../../shared/protocol/tournament.ts';
import { seatName, shownName } from '../../ui/player-name.ts';
import type { OnScreen } from '../match/on-screen.ts';

// Decides what needs a player's attention, on every page. Each such thing is a prompt.

/**
 * Most urgent first: a battle that takes their input, one that is counting down to its start, a match
 * that waits for their loadout or their decision in a turn, a match that no longer waits because they
 * missed turns, a battle to watch, one that waits for its tournament, a rematch on offer, a result that
 * they have not seen, unfinished practice.
 */
const KINDS = [
  'play',
  'countdown',
  'prepare',
  'away',
  'watch',
  'waiting',
  'offer',
  'result',
  'practice',
] as const;
export type PromptKind = (typeof KINDS)[number];

export interface Prompt {
  kind: PromptKind;
  matchId: string;
  opponent: string;
  /** It is urgent enough to redirect the player. */
  opensAutomatically: boolean;
  deadline?: number | null;
  /** Its countdown leaves the time to read a result first. */
  hasLongCountdown?: boolean;
  /** The number of the match's open turn. */
  turn?: number;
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
  /** The player's unfinished tournaments. */
  tournaments: Tournament[];
  /** The tournament whose page is open. */
  tournamentHereId: string | undefined;
  /** The match on the screen, as a player or a spectator. */
  here: OnScreen | null;
  isReplayOpen: boolean;
  /** The result on the screen is still being read. */
  isResultFresh: boolean;
  /** The keys of the prompts that this tab has already opened, or shown on their own page. */
  shownKeys: string[];
  /** When the player came to the puzzle pages, on the server's clock. Null on any other page. */
  atPuzzlesSince: number | null;
}

/** Each turn that waits for the player has a key of its own, so each redirects once. */
export const keyOf = ({
  kind,
  matchId,
  turn,
}: Pick<Prompt, 'kind' | 'matchId' | 'turn'>): string =>
  kind === 'prepare' && turn !== undefined ? `${kind} ${matchId} ${turn}` : `${kind} ${matchId}`;

const LONG_COUNTDOWN_MS = 10_000;

function kindOf(match: Match, seat: Seat): PromptKind | null {
  const needsLoadout = match.phase === 'preparing' && !match.seats[seat]?.ready;
  const needsDecision = match.turn?.waitingFor.includes(seat);
  const isAway = match.seats[seat]?.away;
  if (isPractice(match)) {
    const isUnfinished = takesInputFromViewer(match) || needsDecision || isAway;
    return isUnfinished || (needsLoadout && match.binding) ? 'practice' : null;
  }
  if (isAway) return 'away';
  if (match.start) return match.start;
  if (needsLoadout || needsDecision) return 'prepare';
  if (match.phase !== 'running') return null;
  return takesInputFromViewer(match) ? 'play' : 'watch';
}

/** A puzzle gives way to every battle. Other pages do so only if the player is bound to the match. */
const opensToWatch = (match: Match, { atPuzzlesSince }: Situation): boolean =>
  atPuzzlesSince === null ? match.binding || match.series !== null : !match.turn;

function matchPrompts(situation: Situation): Prompt[] {
  const { playerId, matches } = situation;
  return matches.flatMap((match): Prompt | [] => {
    const seat = SEATS.find((each) => match.seats[each]?.playerId === playerId);
    const kind = seat === undefined ? null : kindOf(match, seat);
    if (seat === undefined || !kind) return [];
    return {
      kind,
      matchId: match.id,
      opponent: seatName(match, otherSeat(seat)),
      opensAutomatically:
        kind === 'play' ||
        kind === 'countdown' ||
        kind === 'prepare' ||
        kind === 'away' ||
        (kind === 'watch' && opensToWatch(match, situation)),
      deadline: match.deadline,
      hasLongCountdown:
        kind === 'countdown' && (match.deadline ?? 0) - match.now > LONG_COUNTDOWN_MS,
      turn: match.turn?.number,
    };
  });
}

const offerPrompts = ({ offers }: Situation): Prompt[] =>
  offers.map(({ matchId, from }) => ({
    kind: 'offer',
    matchId,
    opponent: from ?? '',
    opensAutomatically: false,
  }));

/**
 * A tournament's result gives way to any newer match, and to every tournament's page. It opens
 * automatically over an older one of the same tournament.
 */
function resultPrompts(situation: Situation): Prompt[] {
  const { results, seenResultIds, here, matches, tournamentHereId } = situation;
  const shown = results.find(({ matchId }) => matchId === here?.matchId);
  const isPlaying = matches.some((match) => match.phase !== 'waiting' && !isPractice(match));
  const isNews = (result: RecentResult): boolean =>
    result.tournamentId === null ||
    result === shown ||
    (result === results[0] && !isPlaying && tournamentHereId === undefined);
  return results
    .filter((result) => isNews(result) && !seenResultIds.includes(result.matchId))
    .map((result) => ({
      kind: 'result',
      matchId: result.matchId,
      opponent: shownName({ name: result.opponent }),
      opensAutomatically:
        result.tournamentId !== null &&
        result.tournamentId === shown?.tournamentId &&
        result.endedAt > shown.endedAt,
      result,
    }));
}

/**
 * A puzzle is not disturbed by practice, or by a result from before the player came to it. A battle
 * that waits is mentioned only on another match's page.
 */
function canWait({ kind, result, hasLongCountdown }: Prompt, situation: Situation): boolean {
  const { here, atPuzzlesSince, isResultFresh } = situation;
  if (kind === 'prepare' || hasLongCountdown) return isResultFresh;
  if (kind === 'waiting') return here === null;
  if (atPuzzlesSince === null) return kind === 'practice' && here !== null;
  return kind === 'practice' || (result !== undefined && result.endedAt < atPuzzlesSince);
}

/**
 * The shown keys that may redirect again: that of a match which waits for a new opponent, that of a
 * countdown which was stopped, and at a puzzle that of a match whose next battle is yet to start.
 */
export function expiredKeys({ matches, shownKeys, atPuzzlesSince }: Situation): string[] {
  return matches
    .flatMap(({ id: matchId, phase, turn, start }) => {
      if (start === 'waiting') return keyOf({ kind: 'countdown', matchId });
      if (phase === 'waiting') return keyOf({ kind: 'prepare', matchId });
      return turn && atPuzzlesSince !== null ? keyOf({ kind: 'watch', matchId }) : [];
    })
    .filter((key) => shownKeys.includes(key));
}

/** The tournament that put the player on a break for a missed match, unless the page says so. */
function missedBreakIn(situation: Situation): Tournament | undefined {
  const { playerId, tournaments, tournamentHereId, results, here, isReplayOpen } = situation;
  const shown = results.find(({ matchId, outcome }) => matchId === here?.matchId && outcome);
  return tournaments.find(
    ({ id, standings }) =>
      id !== tournamentHereId &&
      (id !== shown?.tournamentId || isReplayOpen) &&
      standings.some((each) => each.playerId === playerId && each.onBreak === 'missed'),
  );
}

export interface Attention {
  /** What the page itself shows already: its match, or a button for the next game or the rematch. */
  shown: Prompt[];
  /** The most urgent of the rest. */
  banner: Prompt | undefined;
  /** The prompt to redirect to. Each redirects only once, so that a player can leave again. */
  opens: Prompt | undefined;
  /** Shown in place of `banner`. It gives way to a match that needs the player. */
  breakFrom: Tournament | undefined;
}

export function attentionFor(situation: Situation): Attention {
  const { here, shownKeys, isReplayOpen } = situation;
  const urgency = (prompt?: Prompt): number => (prompt ? KINDS.indexOf(prompt.kind) : KINDS.length);
  const prompts = [matchPrompts, offerPrompts, resultPrompts]
    .flatMap((promptsOf) => promptsOf(situation))
    .sort((a, b) => urgency(a) - urgency(b));
  const shown = prompts.filter(
    ({ kind, matchId }) =>
      matchId === here?.matchId ||
      (kind === 'offer' && matchId === here?.rematchId) ||
      (kind === 'prepare' && matchId === here?.nextGameId),
  );
  const rest = prompts.filter((prompt) => !shown.includes(prompt) && !canWait(prompt, situation));
  const own = shown.find(({ matchId }) => matchId === here?.matchId);
  // Between two results, the newer one wins.
  const urgencyHere = own?.kind === 'result' ? KINDS.length : urgency(own);
  const opens = rest.find(
    (prompt) =>
      prompt.opensAutomatically &&
      !shownKeys.includes(keyOf(prompt)) &&
      urgency(prompt) < urgencyHere,
  );
  const behindReplay = isReplayOpen ? shown.filter((prompt) => prompt !== own) : [];
  const banner = prompts.find((prompt) => rest.includes(prompt) || behindReplay.includes(prompt));
  const isBusy = Math.min(urgency(banner), urgency(own)) < KINDS.indexOf('offer');
  return { shown, banner, opens, breakFrom: isBusy ? undefined : missedBreakIn(situation) };
}
