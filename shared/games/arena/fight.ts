import type { Outcome } from '../../engine/game.ts';
import type { Rng } from '../../engine/rng.ts';
import { outcomeOf, startBattle, type Battle } from './battle.ts';
import { playClassicRound } from './classic-round.ts';
import { playDuelRound } from './duel-round.ts';
import type { Loadout } from './loadout.ts';
import type { Rules } from './rules.ts';

export const playRound = (battle: Battle, rng: Rng): Battle =>
  battle.rules.edition === 'duel' ? playDuelRound(battle, rng) : playClassicRound(battle, rng);

/** Plays a battle to its end. */
export function fight(
  loadouts: Loadout[],
  rules: Rules,
  rng: Rng,
): { outcome: Outcome; rounds: number } {
  for (let battle = startBattle(loadouts, rules); ; battle = playRound(battle, rng)) {
    const outcome = outcomeOf(battle);
    if (outcome) return { outcome, rounds: battle.view.round };
  }
}
