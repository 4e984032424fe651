import { t } from '@lingui/core/macro';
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
  type Edition,
  type Rules,
} from '../../../shared/games/towers/rules.ts';
import { clockText } from '../../../shared/text/clock.ts';
import { formatList, formatNumber } from '../../i18n/format.ts';
import { messageText } from '../../i18n/translate.ts';

export const EDITION_NAMES: Record<Edition, string> = {
  fair: t({
    message: 'fair',
    context: 'preset',
    comment: 'The name of a set of rules that favours neither seat.',
  }),
  standard: t({ message: 'standard', context: 'preset' }),
  classic: t({ message: 'classic', context: 'preset' }),
};

export const cardName = (code: CardCode): string => messageText(CARD_NAMES[code]);

export const namesOf = (codes: CardCode[]): string =>
  formatList(codes.map(cardName), { style: 'narrow' });

export function pickName(type: string): string {
  const code = codeOfType(type);
  return code ? cardName(code) : type;
}

export const perSecond = ({ damage, period }: CombatStats): number =>
  Math.round((damage * TICKS_PER_SECOND) / period);

export const statsOf = (card: Card): [label: string, value: number | string][] => [
  [t`HP`, card.hp],
  [
    heals(card)
      ? t({ message: 'Heal/s', comment: 'Healing per second, under a number. At most 8 letters.' })
      : t({ message: 'Dmg/s', comment: 'Damage per second, under a number. At most 8 letters.' }),
    perSecond(card) || '–',
  ],
  [
    t({
      message: 'Range',
      context: 'card',
      comment: 'How far it strikes, under a number. At most 9 letters.',
    }),
    card.range ? formatNumber(card.range) : '–',
  ],
  [
    t({
      message: 'Speed',
      context: 'card',
      comment: 'How fast it walks, under a number. At most 9 letters.',
    }),
    formatNumber(card.speed * TICKS_PER_SECOND, { maximumFractionDigits: 1 }),
  ],
];

const secondsText = (ticks: number): string => formatNumber(ticks / TICKS_PER_SECOND);

export function specialOf({ behaviour, damage, period }: Card, { edition }: Rules): string {
  const { mana, manaOnRemoval, everyActions } = DANCES[edition];
  switch (behaviour) {
    case 'fighter':
      return period === 1
        ? t`Strikes without pause`
        : t`Hits for ${damage} every ${{ seconds: secondsText(period) }} s`;
    case 'splash':
      return t`Also hits units within ${{ cells: SPLASH_RADIUS }} of its target`;
    case 'siege':
      return t`Strikes only towers`;
    case 'healer':
      return t`Heals one wounded friend`;
    case 'aura':
      return t`Heals every friend in range`;
    case 'dancer':
      return manaOnRemoval > 0
        ? t`Fades away, and pays ${{ mana: manaOnRemoval }} mana on death`
        : t`Fades away, and pays ${mana} mana every ${{ seconds: secondsText(everyActions) }} s`;
  }
}

function describeStart({ edition, seconds, startMana: mana }: Rules): string {
  const time = clockText(seconds);
  switch (edition) {
    case 'fair':
      return t`${time} on the clock and ${mana} mana to start, in the fair edition.`;
    case 'standard':
      return t`${time} on the clock and ${mana} mana to start, in the standard edition.`;
    case 'classic':
      return t`${time} on the clock and ${mana} mana to start, in the classic edition.`;
  }
}

function describeTieBreak(rules: Rules): string {
  if (rules.edition !== 'fair') return t`A tied match is a draw.`;
  const seconds = overtimeSecondsOf(rules);
  return seconds === 0
    ? t`A tied match goes to tower health.`
    : t`A tied match goes to ${seconds} s of overtime, and then to tower health.`;
}

export const describeRules = (rules: Rules): string =>
  [
    describeStart(rules),
    describeTieBreak(rules),
    ...(rules.bans.length > 0 ? [t`Banned: ${{ cards: namesOf(rules.bans) }}.`] : []),
  ].join(' ');

function describeDraw({ reason, details }: Outcome): string {
  if (reason === 'conquest') return t`Both main towers fell at once.`;
  return details?.winnerHealth !== undefined
    ? t`Time ran out with as many towers standing on each side, and tower health equal at ${{ health: details.winnerHealth }}.`
    : t`Time ran out with as many towers standing on each side.`;
}

/** Reports towers standing, like the scoreboard. An outcome's scores count those destroyed. */
export function describeOutcome(outcome: Outcome, tick: number): string {
  const { winner, reason, scores = [], details } = outcome;
  if (winner === null) return describeDraw(outcome);
  if (reason === 'towerHealth' && details) {
    const { winnerHealth = 0, loserHealth = 0 } = details;
    return t`Time ran out, and tower health decided: ${winnerHealth} to ${loserHealth}.`;
  }
  const time = clockText(Math.floor(tick / TICKS_PER_SECOND));
  if (reason === 'conquest') return t`The main tower fell after ${time}.`;
  if (scores.length === 0) return t`The battle ended after ${time}.`;
  const winnerTowers = TOWERS_PER_SIDE - Math.min(...scores);
  const loserTowers = TOWERS_PER_SIDE - Math.max(...scores);
  return reason === 'overtime'
    ? t`Overtime ended with ${winnerTowers} towers standing to ${loserTowers}.`
    : t`Time ran out with ${winnerTowers} towers standing to ${loserTowers}.`;
}
