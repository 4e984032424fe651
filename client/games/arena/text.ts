import type { Outcome } from '../../../shared/engine/game.ts';
import { bySeat, otherSeat, type BySeat, type Seat } from '../../../shared/engine/seat.ts';
import type { Attack, Role, Setup, View } from '../../../shared/games/arena/battle.ts';
import {
  BOLD_PERCENT,
  DODGE_PER_AGILITY,
  PERCENT_PER_POINT,
  STEADY_PERCENT,
  WARY_AGILITY,
} from '../../../shared/games/arena/fighter.ts';
import {
  CLASSES,
  PRESETS,
  STAT_POINTS,
  type Edition,
  type FighterClass,
  type Rules,
  type Stats,
  type Temperament,
} from '../../../shared/games/arena/rules.ts';
import type { Move } from '../../../shared/games/arena/steps.ts';
import { capitalised } from '../../ui/text.ts';

/** "Bold Orc", or "Orc" under classic rules. */
export const titleOf = (fighter: { class: string; temperament?: string | null }): string =>
  [fighter.temperament ?? [], fighter.class].flat().map(capitalised).join(' ');

export const CLASS_HINTS: Record<Edition, Record<FighterClass, string>> = {
  duel: {
    warrior: 'Shoots at an Orc, and closes in on anyone else.',
    orc: 'Has no missile, and always closes in.',
    magician: 'Stops as soon as a fireball can reach.',
  },
  classic: {
    warrior: 'Chases a Magician, and is chased by an Orc.',
    orc: 'Chases either rival.',
    magician: 'Is chased by either rival, and shoots first.',
  },
};

export const TEMPERAMENT_HINTS: Record<Temperament, { bonus: string; behaviour: string }> = {
  bold: { bonus: `+${BOLD_PERCENT}% damage`, behaviour: 'Never gives ground.' },
  steady: {
    bonus: `−${STEADY_PERCENT}% damage taken when still`,
    behaviour: 'Stands, but a shooter flees after a blow.',
  },
  wary: {
    bonus: `+${WARY_AGILITY} agility`,
    behaviour: 'Wanders, and a shooter flees from melee.',
  },
};

export const STAT_HINTS: Record<keyof Stats, string> = {
  vitality: `+${PERCENT_PER_POINT}% health`,
  might: `+${PERCENT_PER_POINT}% damage`,
  agility: `More blows land, +${DODGE_PER_AGILITY}% dodge`,
};

export const ROLE_HINTS: Record<Role, string> = {
  shooter: 'Fights from missile range',
  brawler: 'Closes in to melee',
  chaser: 'Gives chase',
  chased: 'Is chased',
};

export const MOVE_LABELS: Record<Move, string> = {
  pursue: 'Pursues',
  flee: 'Flees',
  wander: 'Wanders',
  stand: 'Stands',
};

/** A fighter's attack and the damage that it took in one round. Either may be absent. */
export function exchangeOf(
  seat: Seat,
  attacks: Attack[],
): { dealt?: Attack; taken: number | null } {
  return {
    dealt: attacks.find(({ by }) => by === seat),
    taken: attacks.find(({ by }) => by !== seat)?.damage ?? null,
  };
}

/** Each fighter's share of its full health, with as many decimals as it takes to tell them apart. */
export function healthShares({ fighters }: Setup, health: BySeat<number>): BySeat<string> {
  const percents = bySeat((seat) => (100 * health[seat]) / fighters[seat].health);
  const differ = (digits: number): boolean =>
    percents[0].toFixed(digits) !== percents[1].toFixed(digits);
  const digits = [0, 1, 2, 3, 4, 5, 6, 7].find(differ) ?? 0;
  return bySeat((seat) => `${percents[seat].toFixed(digits)}%`);
}

/** `battle` is the final state, which supplies the numbers in the text. */
export function describeOutcome(
  { winner, reason }: Outcome,
  round: number,
  battle: { setup: Setup; view: View },
): string {
  if (reason === 'knockout') {
    return winner === null ? `Both fell in round ${round}.` : `by a knockout in round ${round}`;
  }
  if (winner === null) return `Both kept the same share of their health through round ${round}.`;
  const shares = healthShares(battle.setup, battle.view.health);
  return `by keeping the larger share of full health through round ${round}: ${shares[winner]} against ${shares[otherSeat(winner)]}`;
}

export function describeRules({ edition, rounds, classes }: Rules): string {
  const choice =
    edition === 'duel'
      ? `Pick a class, a temperament and ${STAT_POINTS} stat points`
      : 'Pick a class. One fighter chases the other';
  const isChanged = CLASSES.some(
    (each) => JSON.stringify(classes[each]) !== JSON.stringify(PRESETS[edition].classes[each]),
  );
  const limit = `up to ${rounds} ${rounds === 1 ? 'round' : 'rounds'}`;
  return `${choice}, for ${limit}.${isChanged ? ' Class stats are customised.' : ''}`;
}
