import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import room from 'game-icon:coliseum';
import fireball from 'game-icon:fireball';
import laurels from 'game-icon:laurels-trophy';
import helmet from 'game-icon:spartan-helmet';
import clash from 'game-icon:sword-clash';
import { useState, type ReactNode } from 'react';
import {
  BASE_HIT_CHANCE,
  BASE_WEIGHT,
  DODGE_PER_AGILITY,
  fighterOf,
  PERCENT_PER_POINT,
} from '../../../shared/games/arena/fighter.ts';
import { ROOM_SIZE } from '../../../shared/games/arena/room.ts';
import {
  CLASSES,
  EDITIONS,
  PRESETS,
  STAT_POINTS,
  TEMPERAMENTS,
  type Edition,
} from '../../../shared/games/arena/rules.ts';
import { asSentence } from '../../i18n/translate.ts';
import { Chapters, type Chapter } from '../../ui/Chapters.tsx';
import { Choice } from '../../ui/Choice.tsx';
import { MOVE_ICONS, TEMPERAMENT_ICONS } from './art.ts';
import { FighterCard } from './FighterCard.tsx';
import { CLASS_NAMES, EDITION_NAMES, TEMPERAMENT_NAMES } from './names.ts';
import { CLASS_HINTS, TEMPERAMENT_HINTS } from './text.ts';
import styles from './Rulebook.module.css';

const TEXTS = {
  duel: {
    fighter: t`In secret, pick a class and a temperament, and spend ${{ points: STAT_POINTS }} points. A point of vitality adds ${{ percent: PERCENT_PER_POINT }}% health, and one of might ${{ percent: PERCENT_PER_POINT }}% damage. Agility wins blows and dodges missiles.`,
    steps: t`A coin picks who steps first. A shooter pursues until its missile is in range, and anyone else until melee. From there, temperament decides. The shooters are the Magician, and a Warrior who faces an Orc.`,
    melee: t`Side by side or corner to corner, exactly one blow lands and the other is parried. The odds follow each fighter’s weight, which is ${{ weight: BASE_WEIGHT }} plus agility.`,
    missiles: t`Beyond melee, everyone in range fires, and hits land together. A missile hits ${{ chance: BASE_HIT_CHANCE }}% of the time, less ${{ dodge: DODGE_PER_AGILITY }} for each point of the target’s agility.`,
  },
  classic: {
    fighter: t`In secret, pick a class. There are no temperaments and no points to spend.`,
    steps: t`The chaser steps, then both attack. The chased one then flees if it was struck in melee, and otherwise wanders. Between two of a class, the first player chases.`,
    melee: t`Side by side or corner to corner, a coin picks whose blow lands, and the other is parried.`,
    missiles: t`Beyond melee, a missile in range always hits. The chased fighter shoots first, and the fallen do not shoot back.`,
  },
};

const chaptersOf = (edition: Edition): Chapter[] => [
  { icon: helmet, title: t`Make a fighter`, text: TEXTS[edition].fighter },
  {
    icon: room,
    title: t({
      message: 'The room',
      context: 'arena',
      comment: 'The walled room in which the two fight.',
    }),
    text: t`The two fight by themselves on ${{ size: ROOM_SIZE - 2 }} by ${{ size: ROOM_SIZE - 2 }} cells inside a wall. Each round, a fighter may step one cell up, down, left or right. A ring shows the range of the weapon in its hand: solid for melee, and dashed for a missile.`,
  },
  { icon: MOVE_ICONS.pursue, title: t`Pursue and flee`, text: TEXTS[edition].steps },
  { icon: clash, title: t`Melee`, text: TEXTS[edition].melee },
  { icon: fireball, title: t`Missiles`, text: TEXTS[edition].missiles },
  {
    icon: laurels,
    title: t({
      message: 'Winning',
      context: 'rule book',
      comment: 'The title of the rule on who wins.',
    }),
    text: t`A fighter with no health left loses. After round ${{ lastRound: PRESETS[edition].rounds }}, whoever has kept the larger share of its full health wins. Equal shares draw.`,
  },
];

const TEMPERAMENT_CHAPTERS = TEMPERAMENTS.map((each): Chapter => ({
  icon: TEMPERAMENT_ICONS[each],
  title: TEMPERAMENT_NAMES[each],
  text: `${asSentence(TEMPERAMENT_HINTS[each].bonus)} ${TEMPERAMENT_HINTS[each].behaviour}`,
}));

const Grid = ({ chapters }: { chapters: Chapter[] }): ReactNode => (
  <div className={styles.chapters}>
    <Chapters chapters={chapters} />
  </div>
);

export default function Rulebook(): ReactNode {
  const [edition, setEdition] = useState<Edition>('duel');
  return (
    <div className={clsx('stack', styles.rulebook)}>
      <Choice
        legend={t`Edition`}
        options={EDITIONS}
        labelOf={(each) => EDITION_NAMES[each]}
        value={edition}
        onChange={setEdition}
      />
      <Grid chapters={chaptersOf(edition)} />
      <h2>
        {edition === 'duel'
          ? t`Classes and temperaments`
          : t({ message: 'Classes', context: 'fighter' })}
      </h2>
      <div className={styles.chapters}>
        {CLASSES.map((each) => {
          const plain = { name: CLASS_NAMES[each], trait: CLASS_HINTS[edition][each], class: each };
          return (
            <FighterCard
              key={each}
              variant="rulebook"
              fighter={fighterOf(plain, PRESETS[edition])}
            />
          );
        })}
      </div>
      {edition === 'duel' && <Grid chapters={TEMPERAMENT_CHAPTERS} />}
    </div>
  );
}
