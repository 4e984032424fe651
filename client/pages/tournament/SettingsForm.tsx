import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import { Suspense, useDeferredValue, useState, type ReactNode } from 'react';
import type { ResolvedRules } from '../../../shared/engine/catalogue.ts';
import { MAX_TITLE_LENGTH } from '../../../shared/protocol/limits.ts';
import type { RequestBody } from '../../../shared/protocol/requests.ts';
import { estimateMinutes } from '../../../shared/tournaments/formats.ts';
import type { GameClient } from '../../games/game-client.ts';
import { findGame, gameEntries } from '../../games/registry.ts';
import { rulesName } from '../../games/rules-name.ts';
import { useGameClient } from '../../games/use-game.ts';
import { pageError } from '../../i18n/translate.ts';
import { toRulesChoice } from '../../net/queue.ts';
import { Choice } from '../../ui/Choice.tsx';
import { Field, Select } from '../../ui/Field.tsx';
import { Form, SubmitButton } from '../../ui/Form.tsx';
import { LoadingText } from '../../ui/Loading.tsx';
import type { Action, Task } from '../../ui/use-action.ts';
import { applicable, lengthProblem, startProblem, type Choices } from './choices.ts';
import { FormatFields } from './FormatFields.tsx';
import { durationText } from './labels.ts';
import { MoreSettings } from './MoreSettings.tsx';
import { startSentence } from './settings-summary.ts';
import styles from './SettingsForm.module.css';

type Settings = Choices & Pick<RequestBody<'tournament:create'>, 'game' | 'rules'>;

export interface SettingsFormProps {
  /** The initial values. `rules` defaults to the game's competitive preset. */
  first: { choices: Choices; game: string; rules?: ResolvedRules };
  action: Action;
  /** For an organiser who has no player yet. */
  nameField?: ReactNode;
  submitLabel: string;
  save: (settings: Settings) => ReturnType<Task>;
}

const rulesOf = (game: GameClient, name = game.competitivePreset): ResolvedRules => ({
  name,
  values: game.presets[name] ?? game.presets[game.competitivePreset],
});

function estimateSentence(settings: Choices, battleSeconds: number): string {
  const minutesFor = (entrants: number): number =>
    estimateMinutes(settings, entrants, battleSeconds);
  const timeFor = (entrants: number): string => durationText(minutesFor(entrants));
  const [timeFor8, timeFor16, timeFor32] = [timeFor(8), timeFor(16), timeFor(32)];
  return minutesFor(8) !== minutesFor(32)
    ? t({
        message: `Takes about ${timeFor8} for 8, ${timeFor16} for 16, ${timeFor32} for 32.`,
        comment: '8, 16 and 32 are numbers of entrants.',
      })
    : t`Takes about ${{ duration: timeFor16 }}, however many enter.`;
}

export function SettingsForm(props: SettingsFormProps): ReactNode {
  const { first, action, nameField, submitLabel, save } = props;
  const [entry, setEntry] = useState(findGame(first.game) ?? gameEntries[0]);
  const game = useGameClient(useDeferredValue(entry));
  const [rulesByGame, setRulesByGame] = useState<Record<string, ResolvedRules>>(
    first.rules ? { [first.game]: first.rules } : {},
  );
  const rules = rulesByGame[game.id] ?? rulesOf(game);
  const setRules = (changed: ResolvedRules): void =>
    setRulesByGame({ ...rulesByGame, [game.id]: changed });
  const [chosen, setChosen] = useState(first.choices);
  const [startError, setStartError] = useState<string | null>(null);
  // A tournament may be waiting past its set time, and can still be edited.
  const checkStart = (startsAt: number | null): string | null =>
    startsAt === first.choices.startsAt ? null : startProblem(startsAt);
  const choose = (changes: Partial<Choices>): void => {
    setChosen({ ...chosen, ...changes });
    if (changes.startsAt !== undefined) setStartError(checkStart(changes.startsAt));
  };
  const settings = applicable(chosen);

  const submit = (): void =>
    action.run(async () => {
      if (settings.name.trim() === '')
        return pageError('ERR_BAD_REQUEST', t`Give the tournament a name.`);
      const problem = checkStart(settings.startsAt);
      if (problem) return pageError('ERR_BAD_REQUEST', problem);
      const loaded = await entry.load();
      const wanted = rulesByGame[entry.id] ?? rulesOf(loaded);
      return save({
        ...settings,
        game: entry.id,
        rules: await toRulesChoice(entry.id, wanted),
        rated: settings.rated && wanted.name === loaded.competitivePreset,
      });
    });

  return (
    <Form className={clsx('stack', styles.form)} onSubmit={submit}>
      <div className={styles.fields}>
        {nameField}
        <Field label={t`Name of the tournament`}>
          <input
            className="input"
            dir="auto"
            maxLength={MAX_TITLE_LENGTH}
            placeholder={t`Friday night`}
            value={chosen.name}
            onChange={({ target }) => choose({ name: target.value })}
          />
        </Field>
        <Select
          label={t`Game`}
          options={gameEntries}
          value={entry}
          labelOf={({ name }) => name}
          onChange={setEntry}
        />
      </div>
      <FormatFields chosen={chosen} choose={choose} />
      <Choice
        legend={t`Rules`}
        options={[...new Set([game.competitivePreset, ...Object.keys(game.presets)]), 'custom']}
        value={rules.name}
        labelOf={(name) => rulesName(game, name)}
        onChange={(name) => setRules(name === 'custom' ? { ...rules, name } : rulesOf(game, name))}
      />
      <p className="muted">{game.describeRules(rules.values)}</p>
      {rules.name === 'custom' && (
        <Suspense fallback={<LoadingText />}>
          <game.RulesEditor
            rules={rules.values}
            onChange={(values) => setRules({ name: 'custom', values })}
          />
        </Suspense>
      )}
      <MoreSettings
        chosen={chosen}
        choose={choose}
        game={game}
        canBeRated={rules.name === game.competitivePreset}
        startError={startError}
      />
      <p role="status" className={styles.estimate}>
        {settings.startsAt !== null && !startError && `${startSentence(settings.startsAt)} `}
        {!lengthProblem(settings.minutes) &&
          estimateSentence(settings, game.usualSeconds(rules.values))}
      </p>
      <SubmitButton action={action} label={submitLabel} />
    </Form>
  );
}
