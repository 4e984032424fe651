import type { DraftStore } from '../../store/draft-store.ts';
import type { HistoryStore } from '../../store/history-store.ts';
import { Drafts } from './drafts.ts';
import { MatchActions, type ActionDependencies } from './match-actions.ts';
import { Matches } from './matches.ts';
import { TurnActions } from './turn-actions.ts';

export type { Drafts, MatchActions, Matches, TurnActions };
export type { MatchRecord } from '../../store/match-record.ts';
export type { MatchEvents } from './match-events.ts';
export type { MatchHosts } from './match-host.ts';
export { startCompacting } from './compaction.ts';
export { MatchIndex, type IndexQueries } from './match-index.ts';
export { MatchLoader } from './match-loader.ts';
export { MatchShards } from './match-shards.ts';
export type { GameAndRules } from './drafts.ts';
export type { Command } from './commands.ts';
export type { PerViewer } from './present.ts';

// Pure functions of a match's record, for the features that create matches or follow them.
export { withDrafts } from './drafts.ts';
export { houseBots } from './house-bot.ts';
export { countdownMs } from './match-state.ts';
export { newSeries, openMatch } from './new-match.ts';
export { newSeat } from './preparation.ts';
export {
  awaitedSeats,
  hasPlayerOnline,
  humanIdsIn,
  isReady,
  presentStart,
  requireSeat,
  seatOf,
  shouldSwapSeats,
  tookPart,
  waitsForStart,
} from './seats.ts';

export interface MatchServices {
  matches: Matches;
  matchActions: MatchActions;
  turnActions: TurnActions;
  drafts: Drafts;
}

/** These hold no match, so any node can have them. */
export function createMatchServices(
  deps: ActionDependencies & { history: HistoryStore; draftStore: DraftStore },
): MatchServices {
  const matches = new Matches(deps.hosts, deps.loader, deps.history);
  const turnActions = new TurnActions(deps);
  return {
    matches,
    matchActions: new MatchActions(deps, matches),
    turnActions,
    drafts: new Drafts(deps.draftStore, turnActions, deps),
  };
}
