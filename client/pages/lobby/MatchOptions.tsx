import gears from 'game-icon:settings-knobs';
import { Suspense, type ReactNode } from 'react';
import { BOT_LEVELS } from '../../../shared/engine/game.ts';
import { BEST_OF } from '../../../shared/engine/series.ts';
import type { GameClient } from '../../games/game-client.ts';
import { useStore } from '../../net/store.ts';
import { Button } from '../../ui/Button.tsx';
import { Choice } from '../../ui/Choice.tsx';
import { DialogButton } from '../../ui/Dialog.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { LoadingText } from '../../ui/Loading.tsx';
import { changeOptions, presetFor, savedOptions, optionsFor, type GameOptions } from './options.ts';
import styles from './MatchOptions.module.css';

const CUSTOM = 'custom';

/** Closes the dialog, unless it has a wrong field to go to. */
function finish(button: HTMLElement, close: () => void): void {
  const wrong = button.closest('dialog')?.querySelector<HTMLElement>('[aria-invalid="true"]');
  if (wrong) {
    wrong.focus();
    wrong.scrollIntoView({ block: 'center' });
  } else close();
}

export function MatchOptions({ game }: { game: GameClient }): ReactNode {
  const options = optionsFor(game, useStore(savedOptions));
  const change = (changes: Partial<GameOptions>): void => changeOptions(game, changes);
  const presets = Object.keys(game.presets);
  const preset = presetFor(game, options, 'match');
  const rulesName = options.isCustom ? CUSTOM : preset;
  const rules = (options.isCustom ? options.customRules : undefined) ?? game.presets[preset];
  const label = (
    <>
      <Icon outline={gears} />
      Options{' '}
      <small className="muted">
        {options.customRules ? rulesName : preset} · {options.botLevel} bot
        {options.bestOf > 1 && ` · best of ${options.bestOf}`}
      </small>
    </>
  );

  return (
    <DialogButton label={label} className={styles.options} title="Match options">
      {(close) => (
        <>
          <Choice
            legend="House bot"
            options={BOT_LEVELS}
            value={options.botLevel}
            onChange={(botLevel) => change({ botLevel })}
          />
          <p className="muted">{game.botHints[options.botLevel]}</p>
          <Choice
            legend="Best of"
            options={BEST_OF}
            value={options.bestOf}
            onChange={(bestOf) => change({ bestOf })}
          />
          {game.seriesHint && <p className="muted">{game.seriesHint}</p>}
          <Choice
            legend="Rules"
            options={[...presets, CUSTOM]}
            value={rulesName}
            onChange={(name) =>
              change({
                isCustom: name === CUSTOM,
                preset: name === CUSTOM ? preset : name,
              })
            }
          />
          <p className="muted">
            {game.describeRules(rules)}{' '}
            {options.preset === undefined
              ? `Until you choose, a quick match uses ${game.competitivePreset} rules, the rated ones.`
              : `Only quick matches under ${game.competitivePreset} rules are rated.`}
          </p>
          {rulesName === CUSTOM && (
            <Suspense fallback={<LoadingText />}>
              <game.RulesEditor
                rules={rules}
                onChange={(changed) => change({ customRules: changed as object })}
              />
            </Suspense>
          )}
          <Button className="primary" onClick={({ currentTarget }) => finish(currentTarget, close)}>
            Done
          </Button>
        </>
      )}
    </DialogButton>
  );
}
