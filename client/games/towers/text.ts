import type { Outcome } from '../../../shared/engine/game.ts';
import {
  CARD_NAMES,
  codeOfType,
  heals,
  type CombatStats,
  type Card,
  type CardCode,
} from '../../../shared/games/towers/cards.ts';
import { TOWERS_PER_SIDE } from '../../../shared/games/towers/map.ts';
import {
  DANCES,
  overtimeSecondsOf,
  SPLASH_RADIUS,
  TICKS_PER_SECOND,
  type Rules,
} from '../../../shared/games/towers/rules.ts';
import { clockText } from '../../../shared/text/clock.ts';

export const namesOf = (codes: CardCode[]): string =>
  codes.map((code) => CARD_NAMES[code]).join(', ');

export function pickName(type: string): string {
  const code = codeOfType(type);
  return code ? CARD_NAMES[code] : type;
}

export const perSecond = ({ damage, period }: CombatStats): number =>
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

function describeTieBreak(rules: Rules): string {
  if (rules.edition !== 'fair') return 'A tied match is a draw.';
  const seconds = overtimeSecondsOf(rules);
  return seconds === 0
    ? 'A tied match goes to tower health.'
    : `A tied match goes to ${seconds} s of overtime, and then to tower health.`;
}

export function describeRules(rules: Rules): string {
  const { edition, seconds, startMana, bans } = rules;
  return [
    `${clockText(seconds)} on the clock and ${startMana} mana to start, in the ${edition} edition.`,
    describeTieBreak(rules),
    ...(bans.length > 0 ? [`Banned: ${namesOf(bans)}.`] : []),
  ].join(' ');
}

function describeDraw({ reason, details }: Outcome): string {
  if (reason === 'conquest') return 'Both main towers fell at once.';
  return details
    ? `Time ran out with as many towers standing on each side, and tower health equal at ${details.winnerHealth}.`
    : 'Time ran out with as many towers standing on each side.';
}

/** Reports towers standing, like the scoreboard. An outcome's scores count those destroyed. */
export function describeOutcome(outcome: Outcome, tick: number): string {
  const { winner, reason, scores = [], details } = outcome;
  if (winner === null) return describeDraw(outcome);
  if (reason === 'towerHealth' && details) {
    return `on tower health when time ran out, ${details.winnerHealth} to ${details.loserHealth}`;
  }
  const after = clockText(Math.floor(tick / TICKS_PER_SECOND));
  if (reason === 'conquest') return `by taking the main tower after ${after}`;
  if (scores.length === 0) return `after ${after}`;
  const more = TOWERS_PER_SIDE - Math.min(...scores);
  const fewer = TOWERS_PER_SIDE - Math.max(...scores);
  return reason === 'overtime'
    ? `in overtime, with ${more} towers standing to ${fewer}`
    : `when time ran out, with ${more} towers standing to ${fewer}`;
}
