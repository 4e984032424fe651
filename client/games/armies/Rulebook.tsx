import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { ITEMS } from '../../../shared/games/armies/items.ts';
import { BUDGET, type Rules } from '../../../shared/games/armies/rules.ts';
import { writeArmyText } from '../../../shared/games/armies/text.ts';
import { Chapters } from '../../ui/Chapters.tsx';
import { armyOf } from './demo-battles.ts';
import { ItemIds } from './ItemIds.tsx';
import { BATTLE_CHAPTERS, figure } from './rulebook/chapters.tsx';
import { Layout } from './rulebook/Layout.tsx';

const CHAPTERS = [
  ...BATTLE_CHAPTERS,
  {
    title: t`Budget or classic`,
    icon: figure('idle', 'Sage', 'wand', 'aura'),
    text: t`Under budget rules an army costs at most ${{ budget: BUDGET.budget ?? 0 }}, and no army is safe. Under classic rules items are free, and one army is never beaten. Custom rules add bans and limits.`,
  },
];

// eslint-disable-next-line lingui/no-unlocalized-strings -- Army text is English.
const EXAMPLE = armyOf('Niko gloves wand, Odin fireball');

export default function Rulebook({ rules }: { rules?: Rules }): ReactNode {
  const items = rules?.items ?? ITEMS;
  return (
    <Layout items={items}>
      <Chapters chapters={CHAPTERS} />
      <section className="panel stack">
        <h2>{t`Armies as text`}</h2>
        <p>
          {t`The builder copies and pastes armies as a count and a line for each unit, front first.`}
        </p>
        <pre translate="no">{writeArmyText(EXAMPLE)}</pre>
        <ItemIds items={items} />
      </section>
    </Layout>
  );
}
