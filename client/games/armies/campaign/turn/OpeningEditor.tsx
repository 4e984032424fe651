import { t } from '@lingui/core/macro';
import { useMemo, type ReactNode } from 'react';
import type { Army } from '../../../../../shared/games/armies/army.ts';
import { openingResources } from '../../../../../shared/games/armies/campaign/market.ts';
import type { Rules } from '../../../../../shared/games/armies/campaign/rules.ts';
import type { Rules as BuilderRules } from '../../../../../shared/games/armies/rules.ts';
import { Button } from '../../../../ui/Button.tsx';
import { Glyph } from '../../../../ui/Icon.tsx';
import type { EditorProps } from '../../../game-client.ts';
import { Builder } from '../../builder/Builder.tsx';
import { isSameArmy, itemsOf } from '../../builder/draft.ts';
import type { RefusalTexts } from '../../builder/equip.ts';
import { UnitPicture } from '../../figures/pictures.tsx';
import { readyMadeOpenings } from '../opening.ts';
import { BOUGHT, goldLeft, TOO_COSTLY } from '../../builder/market/moves.ts';
import { goldOverLimit } from './outlook.ts';
import { Purse } from '../../builder/market/Purse.tsx';
import styles from './OpeningEditor.module.css';

const REFUSALS: RefusalTexts = { tooMany: () => BOUGHT, overBudget: () => TOO_COSTLY };

/** The cheapest stalls come first, since a phone shows only the first few. */
const builderRules = (rules: Rules): BuilderRules => ({
  ...rules,
  items: rules.items.toSorted((a, b) => (a.price ?? 0) - (b.price ?? 0)),
  budget: rules.startGold,
  maxCopies: 1,
});

function Openings({ rules, draft, side, onChange }: EditorProps<Rules, Army>): ReactNode {
  const offered = useMemo(() => readyMadeOpenings(rules), [rules]);
  const chosen = offered.find(({ army }) => isSameArmy(army, draft));
  return (
    <div className={styles.openings} role="group" aria-label={t`Ready-made armies`}>
      {offered.map(({ title, army }) => (
        <Button key={title} aria-pressed={title === chosen?.title} onClick={() => onChange(army)}>
          <span className={styles.figures}>
            {army.units.map((unit) => (
              <span key={unit.name}>
                <UnitPicture unit={{ name: unit.name, items: itemsOf(unit, rules) }} side={side} />
              </span>
            ))}
          </span>
          {title}
        </Button>
      ))}
      <Button className={styles.own} onClick={() => onChange({ units: [] })}>
        <Glyph name="plus" />
        {t({ message: 'Your own', comment: 'An army that you build, beside the ready-made ones.' })}
      </Button>
    </div>
  );
}

function adviceFor({ units }: Army, left: number, rules: Rules): string {
  const lost = goldOverLimit(left, rules);
  if (lost > 0 && units.length > 0)
    return t`Spend ${lost} more gold or lose it: a purse holds ${{ purse: rules.purse }}.`;
  return left === 0
    ? t`Your gold is spent. Press Ready, or change the army.`
    : t`Drag or tap items onto units. Unspent gold is kept.`;
}

/** The first market sells one of each item, so it is the Armies builder with the gold as its budget. */
export function OpeningEditor(props: EditorProps<Rules, Army>): ReactNode {
  const { rules, draft } = props;
  const limits = useMemo(() => builderRules(rules), [rules]);
  const left = goldLeft({ army: draft, resources: openingResources(rules), rules });
  return (
    <Builder
      {...props}
      rules={limits}
      refusals={REFUSALS}
      readyMade={<Openings {...props} />}
      budget={
        <p className={styles.gold} role="status" data-part="purse">
          <Purse gold={left} isOverflowing={goldOverLimit(left, rules) > 0} />
        </p>
      }
      advice={adviceFor(draft, left, rules)}
    />
  );
}
