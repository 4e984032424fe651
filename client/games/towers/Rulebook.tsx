import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import cards from 'game-icon:card-pick';
import castle from 'game-icon:qaitbay-citadel';
import swords from 'game-icon:crossed-swords';
import hourglass from 'game-icon:hourglass';
import pointer from 'game-icon:pointing';
import tower from 'game-icon:stone-tower';
import drop from 'game-icon:water-drop';
import { useState, type ReactNode } from 'react';
import {
  COMPETITIVE_PRESET,
  DECK_SIZE,
  DOUBLE_MANA_TICKS,
  EDITIONS,
  HAND_SIZE,
  MAX_MANA,
  OVERTIME_SECONDS,
  PRESETS,
  TICKS_PER_SECOND,
  type Edition,
  type Rules,
} from '../../../shared/games/towers/rules.ts';
import { clockText } from '../../../shared/text/clock.ts';
import { Choice } from '../../ui/Choice.tsx';
import { Chapters, type Chapter } from '../../ui/Chapters.tsx';
import { CardFacts, CardsByRace } from './builder/CardsByRace.tsx';
import { EDITION_NAMES, perSecond } from './text.ts';
import tileStyles from './builder/CardsByRace.module.css';
import styles from './Rulebook.module.css';

const towersText = ({ edition, towers: { side, main } }: Rules): string =>
  [
    t`A side tower has ${{ sideHp: side.hp }} HP and deals ${{ sideDamage: perSecond(side) }} a second; the main tower has ${{ mainHp: main.hp }} and deals ${{ mainDamage: perSecond(main) }}.`,
    edition === 'classic'
      ? t`They cover their own half, a side tower only in its lane.`
      : t`They reach ${{ sideRange: side.range }} and ${{ mainRange: main.range }} cells.`,
  ].join(' ');

const chaptersOf = (rules: Rules): Chapter[] => [
  {
    title: t`Take the main tower`,
    icon: castle,
    text: t`Destroy the enemy’s main tower and you win at once. After ${{ time: clockText(rules.seconds) }}, the side with more towers standing wins.`,
  },
  {
    title: t`A tied match`,
    icon: hourglass,
    text:
      rules.edition === 'fair'
        ? t`Sides with equally many towers play up to ${{ seconds: OVERTIME_SECONDS }} seconds of overtime, in which the next tower wins. If none falls, more tower health wins: each of your towers counts up to 100. Only equal health draws.`
        : t`Sides with equally many towers draw, however damaged the towers are. This edition follows the course judge, whose field favours the second seat.`,
  },
  {
    title: t`A secret deck`,
    icon: cards,
    text: t`Bring ${{ deckSize: DECK_SIZE }} different cards. The first ${{ handSize: HAND_SIZE }} are your hand. A card that you play changes places with a random one from your reserve.`,
  },
  {
    title: t`Mana`,
    icon: drop,
    text: t`You start with ${{ startMana: rules.startMana }} and gain 1 a second, up to ${{ maxMana: MAX_MANA }}. In the last ${{ seconds: DOUBLE_MANA_TICKS / TICKS_PER_SECOND }} seconds it comes twice as fast.`,
  },
  {
    title: t`Place a card`,
    icon: pointer,
    text: t`Drag it to a free spot on your half, or tap the card and then the spot. On a keyboard, 1 to ${{ lastKey: HAND_SIZE }} pick, the arrows aim, Enter places and Escape cancels.`,
  },
  {
    title: t`Units fight unaided`,
    icon: swords,
    text:
      rules.edition === 'classic'
        ? t`A unit crosses the bridge of its lane and makes for the towers. It stops to strike the oldest enemy in range, and never gives chase.`
        : t`A unit crosses the bridge of its lane and makes for the towers. It stops to strike the nearest enemy in range, and never gives chase.`,
  },
  { title: t`Towers shoot back`, icon: tower, text: towersText(rules) },
];

export default function Rulebook({ rules: own }: { rules?: Rules }): ReactNode {
  const [edition, setEdition] = useState<Edition>(own?.edition ?? COMPETITIVE_PRESET);
  const rules = own?.edition === edition ? own : PRESETS[edition];
  return (
    <div className={clsx('stack', styles.rulebook)}>
      <Choice
        legend={t({ message: 'Edition', comment: 'A version of a game’s rules.' })}
        options={EDITIONS}
        labelOf={(each) => EDITION_NAMES[each]}
        value={edition}
        onChange={setEdition}
      />
      <div className={styles.chapters}>
        <Chapters chapters={chaptersOf(rules)} />
      </div>
      <h2>{t({ message: 'Cards', context: 'deck' })}</h2>
      <CardsByRace rules={rules}>
        {(card) => (
          <div className={tileStyles.tile}>
            <CardFacts card={card} rules={rules} />
          </div>
        )}
      </CardsByRace>
    </div>
  );
}
