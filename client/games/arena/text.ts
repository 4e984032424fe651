import { plural, t } from '@lingui/core/macro';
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
import { formatNumber } from '../../i18n/format.ts';

export const CLASS_HINTS: Record<Edition, Record<FighterClass, string>> = {
  duel: {
    warrior: t`Shoots at an Orc, and closes in on anyone else.`,
    orc: t`Has no missile, and always closes in.`,
    magician: t`Stops as soon as a fireball can reach.`,
  },
  classic: {
    warrior: t`Chases a Magician, and is chased by an Orc.`,
    orc: t`Chases either rival.`,
    magician: t`Is chased by either rival, and shoots first.`,
  },
};

export const TEMPERAMENT_HINTS: Record<Temperament, { bonus: string; behaviour: string }> = {
  bold: { bonus: t`+${{ percent: BOLD_PERCENT }}% damage`, behaviour: t`Never gives ground.` },
  steady: {
    bonus: t`−${{ percent: STEADY_PERCENT }}% damage taken when still`,
    behaviour: t`Stands, but a shooter flees after a blow.`,
  },
  wary: {
    bonus: t`+${{ points: WARY_AGILITY }} agility`,
    behaviour: t`Wanders, and a shooter flees from melee.`,
  },
};

export const STAT_HINTS: Record<keyof Stats, string> = {
  vitality: t`+${{ percent: PERCENT_PER_POINT }}% health`,
  might: t`+${{ percent: PERCENT_PER_POINT }}% damage`,
  agility: t`More blows land, +${{ percent: DODGE_PER_AGILITY }}% dodge`,
};

export const ROLE_HINTS: Record<Role, string> = {
  shooter: t`Fights from missile range`,
  brawler: t`Closes in to melee`,
  chaser: t`Gives chase`,
  chased: t`Is chased`,
};

export const MOVE_LABELS: Record<Move, string> = {
  pursue: t({
    message: 'Pursues',
    context: 'move',
    comment: 'What a fighter does in a round. At most 10 letters.',
  }),
  flee: t({
    message: 'Flees',
    context: 'move',
    comment: 'What a fighter does in a round. At most 10 letters.',
  }),
  wander: t({
    message: 'Wanders',
    context: 'move',
    comment: 'What a fighter does in a round. At most 10 letters.',
  }),
  stand: t({
    message: 'Stands',
    context: 'move',
    comment: 'What a fighter does in a round. At most 10 letters.',
  }),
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
  const shareOf = (seat: Seat, digits: number): string =>
    formatNumber(health[seat] / fighters[seat].health, {
      style: 'percent',
      minimumFractionDigits: digits,
    });
  const differ = (digits: number): boolean => shareOf(0, digits) !== shareOf(1, digits);
  const digits = [0, 1, 2, 3, 4, 5, 6, 7].find(differ) ?? 0;
  return bySeat((seat) => shareOf(seat, digits));
}

/** `battle` is the final state, which supplies the numbers in the text. */
export function describeOutcome(
  { winner, reason }: Outcome,
  round: number,
  battle: { setup: Setup; view: View },
): string {
  if (reason === 'knockout') {
    return winner === null
      ? t`Both fell in round ${round}.`
      : t`The knockout came in round ${round}.`;
  }
  if (winner === null) return t`Both kept the same share of their health through round ${round}.`;
  const shares = healthShares(battle.setup, battle.view.health);
  const [winnerShare, loserShare] = [shares[winner], shares[otherSeat(winner)]];
  return t`The larger share of full health won after round ${round}: ${winnerShare} against ${loserShare}.`;
}

export function describeRules({ edition, rounds, classes }: Rules): string {
  const choice =
    edition === 'duel'
      ? t`Pick a class, a temperament and ${{ points: STAT_POINTS }} stat points, for up to ${plural(rounds, { one: '# round', other: '# rounds' })}.`
      : t`Pick a class. One fighter chases the other, for up to ${plural(rounds, { one: '# round', other: '# rounds' })}.`;
  const isChanged = CLASSES.some(
    (each) => JSON.stringify(classes[each]) !== JSON.stringify(PRESETS[edition].classes[each]),
  );
  return isChanged ? [choice, t`Class stats are customised.`].join(' ') : choice;
}
