import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import { useRef, useState, type ReactNode } from 'react';
import type { Army } from '../../../../shared/games/armies/army.ts';
import type { Item } from '../../../../shared/games/armies/items.ts';
import type { Rules } from '../../../../shared/games/armies/rules.ts';
import { Button } from '../../../ui/Button.tsx';
import type { EditorProps } from '../../game-client.ts';
import { useUndo } from '../../use-undo.ts';
import { itemName } from '../item-name.ts';
import { ArmyTextDialog } from './ArmyTextDialog.tsx';
import { Backdrop } from './Backdrop.tsx';
import { BudgetBar } from './BudgetBar.tsx';
import { DamagePreview } from './DamagePreview.tsx';
import { itemsOf, problemOf } from './draft.ts';
import { planForEach, stallsFor, type RefusalTexts } from './equip.ts';
import { Ghost } from './Ghost.tsx';
import { Lineup } from './Lineup.tsx';
import { ReadyMadeArmies } from './ReadyMadeArmies.tsx';
import { Stalls } from './Stalls.tsx';
import { UnitEditor } from './UnitEditor.tsx';
import { useEquipping } from './use-equipping.ts';
import styles from './Builder.module.css';

function hintFor(
  held: Item | undefined,
  isDragging: boolean,
  hasSelection: boolean,
): string | null {
  if (isDragging) return held ? t`Drop it on a unit.` : t`Drop the unit in its new place.`;
  if (held) return t`Now tap the unit that gets the ${{ item: itemName(held.name) }}.`;
  return hasSelection ? t`Tap an item to give it to this unit.` : null;
}

/** The optional props replace parts of it, for Campaign's opening. */
interface BuilderProps extends EditorProps<Rules, Army> {
  readyMade?: ReactNode;
  budget?: ReactNode;
  /** What the hint says while nothing is held or selected. */
  advice?: string;
  refusals?: RefusalTexts;
}

export function Builder(props: BuilderProps): ReactNode {
  const { rules, draft, onChange, title, side, tools, readyMade, budget, refusals } = props;
  const { advice = t`Drag or tap items onto units. Drag units to reorder.` } = props;
  const root = useRef<HTMLElement>(null);
  const [showsText, setShowsText] = useState(false);
  const { undo, type } = useUndo(props);
  const { held, selected, announcement, drag, ...actions } = useEquipping(props, root);
  const { dragged, over, grab, ghostRef, clickGuard } = drag;

  const units = draft.units.map((unit) => ({
    name: unit.name,
    items: itemsOf(unit, rules),
    problem: problemOf(unit, rules),
  }));
  const selectedUnit = units[selected ?? -1];
  const draggedUnit = units[dragged?.position ?? -1];
  const rename = (position: number, name: string): void =>
    type(`name-${position}`, {
      units: draft.units.map((unit, each) => (each === position ? { ...unit, name } : unit)),
    });

  return (
    <section
      ref={root}
      className={clsx(styles.builder, selectedUnit && styles.hasSelection)}
      aria-labelledby="your-army"
      onKeyDown={({ key }) => key === 'Escape' && actions.cancel()}
      {...clickGuard}
    >
      <div className={styles.readyMade}>
        {readyMade ?? <ReadyMadeArmies army={draft} rules={rules} onUse={onChange} />}
      </div>
      <div className={styles.army}>
        <div className={styles.stage}>
          <div className={styles.scene}>
            <Backdrop side={side} />
            <div className={styles.head}>
              <div>
                <h2 id="your-army">{title}</h2>
                {budget ?? <BudgetBar army={draft} rules={rules} />}
              </div>
              <Button aria-disabled={!undo} onClick={undo ?? undefined}>
                {t`Undo`}
              </Button>
              <Button onClick={() => setShowsText(true)}>{t`As text`}</Button>
              {tools}
            </div>
            <Lineup
              units={units}
              side={side}
              selected={selected}
              offer={held && { item: held, plans: planForEach(held, draft, rules, refusals) }}
              dragged={dragged?.position}
              over={over}
              onPress={actions.pressUnit}
              onGrab={(event, position) => grab(event, { position })}
            />
          </div>
          <p className={clsx(styles.hint, held && styles.urgent)} aria-live="polite">
            {hintFor(held, dragged !== null, selected !== undefined) ?? advice}
          </p>
        </div>
        {selected !== undefined && selectedUnit && (
          <UnitEditor
            className={styles.editor}
            unit={selectedUnit}
            position={selected}
            isLast={selected === units.length - 1}
            side={side}
            onRename={(name) => rename(selected, name)}
            onMove={(step) => actions.reorder(selected, selected + step)}
            onRemoveItem={(slot) =>
              actions.removeItem(selected, selectedUnit.items.toSpliced(slot, 1))
            }
            onRemove={() => actions.removeUnit(selected)}
            onClose={actions.cancel}
          />
        )}
      </div>

      <Stalls
        className={styles.stalls}
        stalls={stallsFor(draft, selected, rules, refusals)}
        side={side}
        showsPrices={typeof rules.budget === 'number'}
        held={held}
        onPress={actions.pressItem}
        onGrab={(event, item) => grab(event, { item })}
      />
      <DamagePreview units={units} side={side} className={styles.preview} />

      <Ghost ref={ghostRef} item={dragged?.item} unit={draggedUnit} side={side} />
      <p className="unseen" aria-live="polite">
        {announcement}
      </p>
      {showsText && (
        <ArmyTextDialog
          army={draft}
          rules={rules}
          onUse={onChange}
          onClose={() => setShowsText(false)}
        />
      )}
    </section>
  );
}
