import { otherSeat, SEATS } from '../../../shared/engine/seat.ts';
import {
  isPractice,
  takesInputFromViewer,
  type Match,
  type RecentResult,
  type RematchOffer,
} from '../../../shared/protocol/match.ts';
import type { OnScreen } from '../match/on-screen.ts';

// Decides what needs a player's attention, on every page. Each such thing is a prompt.

/**
 * Most urgent first: a battle that takes their input, a match that waits for their loadout, a battle
 * that runs without them, a rematch on offer, a result that they have not seen, unfinished practice.
 */
const KINDS = ['play', 'prepare', 'watch', 'offer', 'result', 'practice'] as const;
export type PromptKind = (typeof KINDS)[number];

export interface Prompt {
  kind: PromptKind;
  matchId: string;
  opponent: string;
  /** It is urgent enough to redirect the player. */
  opensAutomatically: boolean;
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
  /** The match on the screen, as a player or a spectator. */
  here: OnScreen | null;
  isReplayOpen: boolean;
  /** The keys of the prompts that this tab has already opened, or shown on their own page. */
  shownKeys: string[];
}

export const keyOf = ({ kind, matchId }: Pick<Prompt, 'kind' | 'matchId'>): string =>
  `${kind} ${matchId}`;

function kindOf(match: Match, isReady: boolean): PromptKind | null {
  const needsLoadout = match.phase === 'preparing' && !isReady;
  if (isPractice(match))
    return takesInputFromViewer(match) || (needsLoadout && match.binding) ? 'practice' : null;
  if (needsLoadout) return 'prepare';
  if (match.phase !== 'running') return null;
  return takesInputFromViewer(match) ? 'play' : 'watch';
}

function matchPrompts({ playerId, matches }: Situation): Prompt[] {
  return matches.flatMap((match): Prompt | [] => {
    const seat = SEATS.find((each) => match.seats[each]?.playerId === playerId);
    const kind = seat === undefined ? null : kindOf(match, match.seats[seat]?.ready === true);
    if (seat === undefined || !kind) return [];
    return {
      kind,
      matchId: match.id,
      opponent: match.seats[otherSeat(seat)]?.name ?? '',
      opensAutomatically:
        kind === 'play' ||
        kind === 'prepare' ||
        (kind === 'watch' && (match.binding || match.series !== null)),
      deadline: match.deadline,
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

/** Of a tournament only the latest result counts. It opens automatically over an older one. */
function resultPrompts({ results, seenResultIds, here }: Situation): Prompt[] {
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
      opensAutomatically:
        result.tournamentId !== null &&
        result.tournamentId === shown?.tournamentId &&
        result.endedAt > shown.endedAt,
      result,
    }));
}

export interface Attention {
  /** What the page itself shows already: its match, or a button for the next game or the rematch. */
  shown: Prompt[];
  /** The most urgent of the rest. */
  banner: Prompt | undefined;
  /** The prompt to redirect to. Each redirects only once, so that a player can leave again. */
  opens: Prompt | undefined;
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
  const rest = prompts.filter(
    (prompt) => !shown.includes(prompt) && !(here && prompt.kind === 'practice'),
  );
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
  return { shown, banner, opens };
}
