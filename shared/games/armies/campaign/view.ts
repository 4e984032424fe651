import type { BySeat } from '../../../engine/seat.ts';
import {
  customItemsAmong,
  viewOf as viewOfBattle,
  type Setup as BattleSetup,
  type View as BattleView,
} from '../view.ts';
import { winsIn, type Campaign } from './state.ts';

export interface Setup extends Pick<BattleSetup, 'customItems'> {
  winsNeeded: number;
}

/** In a turn it still shows the end of the last battle, with the new gold and the market. */
export interface View
  extends
    BattleView,
    Pick<Campaign, 'round' | 'armies' | 'changes' | 'gold' | 'results' | 'market'> {
  /** The battle's number, from 1. */
  battle: number;
  wins: BySeat<number>;
}

export const setupOf = ({ rules }: Campaign): Setup => ({
  winsNeeded: rules.wins,
  ...customItemsAmong(rules.items),
});

export function viewOf(campaign: Campaign): View {
  const { number, round, battle, armies, changes, gold, results, market } = campaign;
  const wins = winsIn(results);
  return {
    battle: number,
    round,
    ...viewOfBattle(battle),
    armies,
    changes,
    gold,
    wins,
    results,
    market,
  };
}
