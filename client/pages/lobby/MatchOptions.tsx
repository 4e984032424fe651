import gears from 'game-icon:settings-knobs';
import { Suspense, useState, type ReactNode } from 'react';
import { at } from '../../../shared/engine/at.ts';
import { BOT_LEVELS } from '../../../shared/engine/game.ts';
import type { GameClient } from '../../games/game-client.ts';
import { useStore } from '../../net/store.ts';
import { Choice } from '../../ui/Choice.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { chosenTerms, CUSTOM } from './terms.ts';

export function MatchOptions({ game }: { game: GameClient }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const terms = useStore(chosenTerms);
  const presets = Object.keys(game.presets);
  const rulesName = terms.rulesName ?? at(presets, 0);
  const rules = rulesName === CUSTOM ? terms.customRules : game.presets[rulesName];

  return (
    <>
      <button type="button" className="button quiet" onClick={() => setOpen(true)}>
        <Icon outline={gears} />
        <span className="unseen">Options:</span> {rulesName} rules · {terms.botLevel} bot
      </button>
      {isOpen && (
        <Dialog title="Match options" onClose={() => setOpen(false)}>
          <Choice
            legend="House bot"
            options={BOT_LEVELS}
            value={terms.botLevel}
            onChange={(botLevel) => chosenTerms.set({ ...terms, botLevel })}
          />
          <Choice
            legend="Rules"
            options={[...presets, CUSTOM]}
            value={rulesName}
            // Custom rules start from the preset that was showing.
            onChange={(name) =>
              chosenTerms.set({
                ...terms,
                rulesName: name,
                customRules: terms.customRules ?? (name === CUSTOM ? (rules as object) : undefined),
              })
            }
          />
          <p className="muted">{game.describeRules(rules)}</p>
          {rulesName === CUSTOM && (
            <Suspense fallback={<p className="muted">Loading…</p>}>
              <game.RulesEditor
                rules={rules}
                onChange={(changed) =>
                  chosenTerms.set({ ...terms, customRules: changed as object })
                }
              />
            </Suspense>
          )}
          <button type="button" className="button primary" onClick={() => setOpen(false)}>
            Done
          </button>
        </Dialog>
      )}
    </>
  );
}
