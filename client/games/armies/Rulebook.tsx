import type { ReactNode } from 'react';
import { ITEMS } from '../../../shared/games/armies/items.ts';
import { BUDGET, type Rules } from '../../../shared/games/armies/rules.ts';
import { Chapters } from '../../ui/Chapters.tsx';
import { BATTLE_CHAPTERS, figure } from './rulebook/chapters.tsx';
import { Layout } from './rulebook/Layout.tsx';

const CHAPTERS = [
  ...BATTLE_CHAPTERS,
  {
    title: 'Budget or classic',
    icon: figure('idle', 'Sage', 'wand', 'aura'),
    text: `Under budget rules an army costs at most ${BUDGET.budget ?? 0}, and no army is safe. Under classic rules items are free, and one army is never beaten. Custom rules add bans and limits.`,
  },
];

export default function Rulebook({ rules }: { rules?: Rules }): ReactNode {
  return (
    <Layout items={rules?.items ?? ITEMS}>
      <Chapters chapters={CHAPTERS} />
      <section className="panel stack">
        <h2>Armies as text</h2>
        <p>
          The builder copies and pastes armies as a count and a line for each unit, front first.
        </p>
        <pre>{'2\nNiko gloves wand\nOdin fireball'}</pre>
      </section>
    </Layout>
  );
}
