import type { Catalogue } from '../../../shared/engine/catalogue.ts';
import type { Limits } from '../../lib/limits.ts';
import type { DraftStore } from '../../store/draft-store.ts';
import type { InputStore } from '../../store/input-store.ts';
import { Drafts } from './drafts.ts';
import { MatchActions } from './match-actions.ts';
import { MatchLoader } from './match-loader.ts';
import { MatchManager } from './match-manager.ts';
import { Matches, type MatchesDependencies } from './matches.ts';
import { TurnActions } from './turn-actions.ts';

export type { Drafts, MatchActions, Matches, TurnActions };
export type { MatchRecord } from '../../store/match-record.ts';
export type { RecoveryKind } from './deadline-monitor.ts';
export type { GameAndRules } from './drafts.ts';
export type { Command } from './commands.ts';
export type { PerViewer } from './present.ts';

// Pure functions of a match's record, for the features that create matches or follow them.
export { withDrafts } from './drafts.ts';
export { createBotFactory, isSlow } from './house-bot.ts';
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

interface Dependencies extends MatchesDependencies {
  inputStore: InputStore;
  draftStore: DraftStore;
  games: Catalogue;
  limits: Limits;
}

export function createMatches(deps: Dependencies): {
  matches: Matches;
  matchActions: MatchActions;
  turnActions: TurnActions;
  drafts: Drafts;
} {
  const { matchStore, inputStore, draftStore, games, limits, log } = deps;
  const manager = new MatchManager(new MatchLoader(matchStore, inputStore, games), log);
  const turnActions = new TurnActions(manager);
  return {
    matches: new Matches(manager, deps),
    matchActions: new MatchActions(manager, games, limits),
    turnActions,
    drafts: new Drafts(draftStore, manager, turnActions, games),
  };
}
