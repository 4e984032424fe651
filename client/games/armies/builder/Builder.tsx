import '../../../ui/chip.css';
import { clsx } from 'clsx';
import dice from 'game-icon:perspective-dice-six';
import { useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import type { Army, Unit } from '../../../../shared/games/armies/army.ts';
import { MAX_UNITS, type Rules } from '../../../../shared/games/armies/rules.ts';
import { Button } from '../../../ui/Button.tsx';
import { Glyph, Icon } from '../../../ui/Icon.tsx';
import type { EditorProps } from '../../game-client.ts';
import { useUndo } from '../../use-undo.ts';
import { ItemPicker } from './ItemPicker.tsx';
import { ArmyTextDialog } from './ArmyTextDialog.tsx';
import { moveUnit, addUnit } from './draft.ts';
import { BudgetBar } from './BudgetBar.tsx';
import { randomArmy, readyMadeArmies } from './ready-made.ts';
import { UnitEditor } from './UnitEditor.tsx';
import { DamagePreview } from './DamagePreview.tsx';
import styles from './Builder.module.css';

export function Builder(props: EditorProps<Rules, Army>): ReactNode {
  const { rules, draft, onChange, title, tools } = props;
  const list = useRef<HTMLOListElement>(null);
  const [equipping, setEquipping] = useState<{ position: number; slot: number } | null>(null);
  const [showsText, setShowsText] = useState(false);
  const { undo, type } = useUndo(props);
  const { units } = draft;

  const withUnit = (position: number, unit: Unit): Army => ({ units: units.with(position, unit) });

  /** Controls move or disappear with their unit, so the keyboard focus has to be restored. */
  const changeThenFocus = (update: () => void, position: number, selector: string): void => {
    flushSync(update);
    list.current?.children[position]?.querySelector<HTMLElement>(selector)?.focus();
  };

  const equipped = equipping && units[equipping.position];
  return (
    <section className="stack" aria-labelledby="your-army">
      <div className={styles.head}>
        <h2 id="your-army" className="clip">
          {title}
        </h2>
        <div className="row" role="group" aria-label="Ready-made armies">
          {readyMadeArmies(rules).map(({ title: label, army }) => (
            <Button
              key={label}
              className="chip"
              aria-pressed={JSON.stringify(army) === JSON.stringify(draft)}
              onClick={() => onChange(army)}
            >
              {label}
            </Button>
          ))}
          <Button className="chip" onClick={() => onChange(randomArmy(rules))}>
            <Icon outline={dice} /> Random
          </Button>
        </div>
        <div className={clsx('row', styles.tools)}>
          <Button className="quiet" aria-disabled={!undo} onClick={undo ?? undefined}>
            Undo
          </Button>
          <Button onClick={() => setShowsText(true)}>As text</Button>
          {tools}
        </div>
      </div>

      <BudgetBar army={draft} rules={rules} />

      <ol ref={list} className={styles.units}>
        {units.map((unit, position) => (
          <UnitEditor
            key={position}
            unit={unit}
            position={position}
            isLast={position === units.length - 1}
            rules={rules}
            onRename={(name) => type(`name ${position}`, withUnit(position, { ...unit, name }))}
            onEquip={(slot) => setEquipping({ position, slot })}
            onMove={(step) =>
              changeThenFocus(
                () => onChange(moveUnit(draft, position, position + step)),
                position + step,
                `[data-step="${step}"]`,
              )
            }
            onRemove={() =>
              changeThenFocus(
                () => onChange({ units: units.toSpliced(position, 1) }),
                position,
                'button',
              )
            }
          />
        ))}
        {units.length < MAX_UNITS && (
          <li>
            <button
              type="button"
              className={styles.addUnit}
              onClick={() => {
                changeThenFocus(() => onChange(addUnit(draft)), units.length, 'button');
                setEquipping({ position: units.length, slot: 0 });
              }}
            >
              <Glyph name="plus" /> Add a unit
            </button>
          </li>
        )}
      </ol>

      <DamagePreview army={draft} rules={rules} />

      {equipped && (
        <ItemPicker
          {...equipping}
          army={draft}
          rules={rules}
          onClose={() => setEquipping(null)}
          onEquip={(items) => {
            const equip = (): void => {
              onChange(withUnit(equipping.position, { ...equipped, items }));
              setEquipping(null);
            };
            changeThenFocus(equip, equipping.position, 'button:last-of-type');
          }}
        />
      )}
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
