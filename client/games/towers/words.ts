import type { Outcome } from '../../../shared/engine/game.ts';
import { heals, type Arms, type Card, type CardCode } from '../../../shared/games/towers/cards.ts';
import {
  DANCES,
  SPLASH_RADIUS,
  TICKS_PER_SECOND,
  type Rules,
} from '../../../shared/games/towers/rules.ts';
import { clockText } from '../../../shared/text/clock.ts';
import { LOOKS } from './art.ts';

export const namesOf = (codes: CardCode[]): string =>
  codes.map((code) => LOOKS[code].name).join(', ');

export const perSecond = ({ damage, period }: Arms): number =>
  Math.round((damage * TICKS_PER_SECOND) / period);

export const statsOf = (card: Card): [label: string, value: number | string][] => [
  ['HP', card.hp],
  [heals(card) ? 'Heal/s' : 'Dmg/s', perSecond(card) || '–'],
  ['Range', card.range || '–'],
  ['Speed', Number((card.speed * TICKS_PER_SECOND).toFixed(1))],
];

export function specialOf({ behaviour, damage, period }: Card, { edition }: Rules): string {
  const dance = DANCES[edition];
  switch (behaviour) {
    case 'fighter':
      return period === 1
        ? 'Strikes without pause'
        : `Hits for ${damage} every ${period / TICKS_PER_SECOND} s`;
    case 'splash':
      return `Also hits units within ${SPLASH_RADIUS} of its target`;
    case 'siege':
      return 'Strikes only towers';
    case 'healer':
      return 'Heals one wounded friend';
    case 'aura':
      return 'Heals every friend in range';
    case 'dancer':
      return dance.manaOnRemoval > 0
        ? `Fades away, and pays ${dance.manaOnRemoval} mana on death`
        : `Fades away, and pays ${dance.mana} mana every ${dance.everyActions / TICKS_PER_SECOND} s`;
  }
}

export function describeRules({ edition, seconds, startMana, bans }: Rules): string {
  const banned = bans.length > 0 ? ` Banned: ${namesOf(bans)}.` : '';
  return `${clockText(seconds)} on the clock and ${startMana} mana to start, in the ${edition} edition.${banned}`;
}

export function describeOutcome({ winner, reason, scores = [] }: Outcome, tick: number): string {
  const after = clockText(Math.floor(tick / TICKS_PER_SECOND));
  if (winner === null) {
    return reason === 'conquest'
      ? 'Both main towers fell at once.'
      : 'Time ran out with the towers level.';
  }
  if (reason === 'conquest') return `by taking the main tower after ${after}`;
  return scores.length > 0
    ? `on towers, ${Math.max(...scores)}:${Math.min(...scores)}`
    : `after ${after}`;
}
