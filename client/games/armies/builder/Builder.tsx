import './builder.css';
import dice from 'game-icon:perspective-dice-six';
import { useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import type { Army, Unit } from '../../../../shared/games/armies/army.ts';
import { MAX_UNITS, type Rules } from '../../../../shared/games/armies/rules.ts';
import { Glyph, Icon } from '../../../ui/Icon.tsx';
import type { EditorProps } from '../../game-client.ts';
import { Armoury } from './Armoury.tsx';
import { ArmyTextDialog } from './ArmyTextDialog.tsx';
import { moveUnit, recruit } from './draft.ts';
import { randomArmy, readyMadeArmies } from './ready-made.ts';
import { UnitEditor } from './UnitEditor.tsx';
import { Volley } from './Volley.tsx';

export function Builder({ rules, draft, onChange }: EditorProps<Rules, Army>): ReactNode {
  const list = useRef<HTMLOListElement>(null);
  const [equipping, setEquipping] = useState<{ position: number; slot: number } | null>(null);
  const [showsText, setShowsText] = useState(false);
  const [undo, setUndo] = useState<{ from: Army; to: Army } | null>(null);
  const { units } = draft;

  const setUnit = (position: number, unit: Unit): void =>
    onChange({ units: units.with(position, unit) });

  /** For a change that throws work away, which one slip of a thumb must not do for good. */
  const replace = (army: Army): void => {
    setUndo({ from: army, to: undo?.from === draft ? undo.to : draft });
    onChange(army);
  };

  /** Controls move or vanish with their unit, and the keyboard's focus must go along. */
  const changeThenFocus = (change: () => void, position: number, selector: string): void => {
    flushSync(change);
    list.current?.children[position]?.querySelector<HTMLElement>(selector)?.focus();
  };

  const equipped = equipping && units[equipping.position];
  return (
    <section className="stack" aria-labelledby="your-army">
      <div className="builder-head">
        <h2 id="your-army">Your army</h2>
        <div className="row" role="group" aria-label="Ready-made armies">
          {readyMadeArmies(rules).map(({ title, army }) => (
            <button
              key={title}
              type="button"
              className="button chip"
              aria-pressed={JSON.stringify(army) === JSON.stringify(draft)}
              onClick={() => replace(army)}
            >
              {title}
            </button>
          ))}
          <button type="button" className="button chip" onClick={() => replace(randomArmy(rules))}>
            <Icon outline={dice} /> Random
          </button>
        </div>
        <div className="row builder-tools">
          <button
            type="button"
            className="button quiet"
            disabled={undo?.from !== draft}
            onClick={() => undo && onChange(undo.to)}
          >
            Undo
          </button>
          <button type="button" className="button" onClick={() => setShowsText(true)}>
            As text
          </button>
        </div>
      </div>

      <ol ref={list} className="ranks">
        {units.map((unit, position) => (
          <UnitEditor
            key={position}
            unit={unit}
            position={position}
            isLast={position === units.length - 1}
            rules={rules}
            onRename={(name) => setUnit(position, { ...unit, name })}
            onEquip={(slot) => setEquipping({ position, slot })}
            onMove={(step) =>
              changeThenFocus(
                () => onChange(moveUnit(draft, position, position + step)),
                position + step,
                `[data-step="${step}"]`,
              )
            }
            onDismiss={() =>
              changeThenFocus(
                () => replace({ units: units.toSpliced(position, 1) }),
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
              className="recruit"
              onClick={() => {
                changeThenFocus(() => onChange(recruit(draft)), units.length, '.gear');
                setEquipping({ position: units.length, slot: 0 });
              }}
            >
              <Glyph name="plus" /> Add a unit
            </button>
          </li>
        )}
      </ol>

      <Volley army={draft} rules={rules} />

      {equipped && (
        <Armoury
          {...equipping}
          unit={equipped}
          rules={rules}
          onClose={() => setEquipping(null)}
          onEquip={(items) => {
            const change = (): void => {
              setUnit(equipping.position, { ...equipped, items });
              setEquipping(null);
            };
            changeThenFocus(change, equipping.position, '.gear:last-of-type');
          }}
        />
      )}
      {showsText && (
        <ArmyTextDialog
          army={draft}
          rules={rules}
          onUse={replace}
          onClose={() => setShowsText(false)}
        />
      )}
    </section>
  );
}
