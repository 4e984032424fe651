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
import { perSecond } from './text.ts';
import tileStyles from './builder/CardsByRace.module.css';
import styles from './Rulebook.module.css';

const chaptersOf = ({ edition, seconds, startMana, towers: { side, main } }: Rules): Chapter[] => [
  {
    title: 'Take the main tower',
    icon: castle,
    text: `Destroy the enemy’s main tower and you win at once. After ${clockText(seconds)}, the side with more towers standing wins.`,
  },
  {
    title: 'A tied match',
    icon: hourglass,
    text:
      edition === 'fair'
        ? `Sides with equally many towers play up to ${OVERTIME_SECONDS} seconds of overtime, in which the next tower wins. If none falls, more tower health wins: each of your towers counts up to 100. Only equal health draws.`
        : 'Sides with equally many towers draw, however damaged the towers are. This edition follows the course judge, whose field favours the second seat.',
  },
  {
    title: 'A secret deck',
    icon: cards,
    text: `Bring ${DECK_SIZE} different cards. The first ${HAND_SIZE} are your hand. A card that you play changes places with a random one from your reserve.`,
  },
  {
    title: 'Mana',
    icon: drop,
    text: `You start with ${startMana} and gain 1 a second, up to ${MAX_MANA}. In the last ${DOUBLE_MANA_TICKS / TICKS_PER_SECOND} seconds it comes twice as fast.`,
  },
  {
    title: 'Place a card',
    icon: pointer,
    text: `Drag it to a free spot on your half, or tap the card and then the spot. On a keyboard, 1 to ${HAND_SIZE} pick, the arrows aim, Enter places and Escape cancels.`,
  },
  {
    title: 'Units fight unaided',
    icon: swords,
    text: `A unit crosses the bridge of its lane and makes for the towers. It stops to strike the ${edition === 'classic' ? 'oldest' : 'nearest'} enemy in range, and never gives chase.`,
  },
  {
    title: 'Towers shoot back',
    icon: tower,
    text: `A side tower has ${side.hp} HP and deals ${perSecond(side)} a second; the main tower has ${main.hp} and deals ${perSecond(main)}. ${edition === 'classic' ? 'They cover their own half, a side tower only in its lane.' : `They reach ${side.range} and ${main.range} cells.`}`,
  },
];

export default function Rulebook({ rules: own }: { rules?: Rules }): ReactNode {
  const [edition, setEdition] = useState<Edition>(own?.edition ?? COMPETITIVE_PRESET);
  const rules = own?.edition === edition ? own : PRESETS[edition];
  return (
    <div className={clsx('stack', styles.rulebook)}>
      <Choice legend="Edition" options={EDITIONS} value={edition} onChange={setEdition} />
      <div className={styles.chapters}>
        <Chapters chapters={chaptersOf(rules)} />
      </div>
      <h2>Cards</h2>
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
