import { t } from '@lingui/core/macro';
import gears from 'game-icon:settings-knobs';
import { Suspense, type ReactNode } from 'react';
import { BOT_LEVELS, type BotLevel } from '../../../shared/engine/game.ts';
import { BEST_OF } from '../../../shared/engine/series.ts';
import type { GameClient } from '../../games/game-client.ts';
import { CUSTOM, rulesName } from '../../games/rules-name.ts';
import { useStore } from '../../net/store.ts';
import { Button } from '../../ui/Button.tsx';
import { Choice } from '../../ui/Choice.tsx';
import { DialogButton } from '../../ui/Dialog.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { LoadingText } from '../../ui/Loading.tsx';
import { LEVEL_NAMES } from '../bot-levels.ts';
import { changeOptions, presetFor, savedOptions, optionsFor, type GameOptions } from './options.ts';
import styles from './MatchOptions.module.css';
import { bestOfText } from './terms-text.ts';

const BOT_NAMES: Record<BotLevel, string> = {
  easy: t`easy bot`,
  normal: t`normal bot`,
  hard: t`hard bot`,
};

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
  const choice = options.isCustom ? CUSTOM : preset;
  const rules = (options.isCustom ? options.customRules : undefined) ?? game.presets[preset];
  const ratedPreset = rulesName(game, game.competitivePreset);
  const label = (
    <>
      <Icon outline={gears} />
      {t`Options`}{' '}
      <small className="muted">
        {rulesName(game, options.customRules ? choice : preset)} · {BOT_NAMES[options.botLevel]}
        {options.bestOf > 1 && ` · ${bestOfText(options.bestOf)}`}
      </small>
    </>
  );

  return (
    <DialogButton label={label} className={styles.options} title={t`Match options`}>
      {(close) => (
        <>
          <Choice
            legend={t`House bot`}
            options={BOT_LEVELS}
            value={options.botLevel}
            labelOf={(level) => LEVEL_NAMES[level]}
            onChange={(botLevel) => change({ botLevel })}
          />
          <p className="muted">{game.botHints[options.botLevel]}</p>
          <Choice
            legend={t({ message: 'Best of', comment: 'Above a choice of 1, 3 or 5 games' })}
            options={BEST_OF}
            value={options.bestOf}
            onChange={(bestOf) => change({ bestOf })}
          />
          {game.seriesHint && <p className="muted">{game.seriesHint}</p>}
          <Choice
            legend={t`Rules`}
            options={[...presets, CUSTOM]}
            value={choice}
            labelOf={(name) => rulesName(game, name)}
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
              ? t`Until you choose, a quick match uses ${ratedPreset} rules, the rated ones.`
              : t`Only quick matches under ${ratedPreset} rules are rated.`}
          </p>
          {choice === CUSTOM && (
            <Suspense fallback={<LoadingText />}>
              <game.RulesEditor
                rules={rules}
                onChange={(changed) => change({ customRules: changed as object })}
              />
            </Suspense>
          )}
          <Button className="primary" onClick={({ currentTarget }) => finish(currentTarget, close)}>
            {t`Done`}
          </Button>
        </>
      )}
    </DialogButton>
  );
}
