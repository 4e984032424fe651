import { clsx } from 'clsx';
import { Suspense, useDeferredValue, useState, type ReactNode } from 'react';
import type { ResolvedRules } from '../../../shared/engine/catalogue.ts';
import { fail } from '../../../shared/engine/result.ts';
import { BEST_OF } from '../../../shared/engine/series.ts';
import { MAX_TITLE_LENGTH } from '../../../shared/protocol/limits.ts';
import type { RequestBody } from '../../../shared/protocol/requests.ts';
import { FORMATS, type Format, type TournamentTerms } from '../../../shared/protocol/tournament.ts';
import { capacityOf, estimateMinutes, FORMAT_NAMES } from '../../../shared/tournaments/formats.ts';
import type { GameClient } from '../../games/game-client.ts';
import { findGame, gameEntries } from '../../games/registry.ts';
import { useGameClient } from '../../games/use-game.ts';
import { toRulesChoice } from '../../net/queue.ts';
import { Choice } from '../../ui/Choice.tsx';
import { Field, Select } from '../../ui/Field.tsx';
import { Form, SubmitButton } from '../../ui/Form.tsx';
import { LoadingText } from '../../ui/Loading.tsx';
import type { Action, Task } from '../../ui/use-action.ts';
import { plural } from '../../ui/text.ts';
import { durationText } from './labels.ts';
import styles from './SettingsForm.module.css';

const FORMAT_HINTS: Record<Format, string> = {
  continuous: 'No rounds: whoever is free plays again, until time is up.',
  swiss:
    'Everyone plays every round, against someone on the same score. Latecomers can still enter.',
  single: 'Lose once and you are out. The shortest format.',
  double: 'Lose twice and you are out.',
  'round-robin': 'Everyone meets everyone. For small groups.',
};

const ENTRANT_COUNTS = [8, 16, 32];
const secondsText = (seconds: number): string =>
  seconds < 60 || seconds % 30 ? `${seconds} s` : `${seconds / 60} min`;

/** Adds the current value to the options, since the API accepts values that are not listed. */
const including = (value: number, options: number[]): number[] =>
  [...new Set([...options, value])].sort((a, b) => a - b);

export type Choices = Omit<TournamentTerms, 'game' | 'rules' | 'seeding' | 'tickMs'>;

type Settings = Choices & Pick<RequestBody<'tournament:create'>, 'game' | 'rules'>;

interface SettingsFormProps {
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
  const choose = (changes: Partial<Choices>): void => setChosen({ ...chosen, ...changes });
  const isSwiss = chosen.format === 'swiss';
  const settings = isSwiss ? chosen : { ...chosen, rounds: null, topCut: 0 };

  const submit = (): void =>
    action.run(async () => {
      if (settings.name.trim() === '') return fail('ERR_BAD_REQUEST', 'give the tournament a name');
      const wanted = rulesByGame[entry.id] ?? rulesOf(await entry.load());
      return save({ ...settings, game: entry.id, rules: await toRulesChoice(entry.id, wanted) });
    });

  return (
    <Form className={clsx('stack', styles.form)} onSubmit={submit}>
      <div className={styles.fields}>
        {nameField}
        <Field label="Name of the tournament">
          <input
            className="input"
            dir="auto"
            maxLength={MAX_TITLE_LENGTH}
            placeholder="Friday night"
            value={chosen.name}
            onChange={({ target }) => choose({ name: target.value })}
          />
        </Field>
        <Select
          label="Game"
          options={gameEntries}
          value={entry}
          labelOf={({ name }) => name}
          onChange={setEntry}
        />
      </div>
      <div className={styles.formats}>
        <Choice
          legend="Format"
          options={FORMATS}
          value={chosen.format}
          labelOf={(format) => FORMAT_NAMES[format]}
          onChange={(format) => choose({ format })}
        />
      </div>
      <p className="muted">
        {FORMAT_HINTS[chosen.format]} Up to {capacityOf(chosen.format)} entrants.
      </p>
      <div className={styles.fields}>
        {isSwiss && (
          <>
            <Select
              label="Rounds"
              options={[null, ...including(chosen.rounds ?? 2, [2, 3, 4, 5, 6, 7, 8, 9, 10])]}
              value={chosen.rounds}
              labelOf={(rounds) => (rounds ? plural(rounds, 'round') : 'Automatic')}
              onChange={(rounds) => choose({ rounds })}
            />
            <Select
              label="Then a knockout"
              options={including(chosen.topCut, [0, 2, 4, 8, 16])}
              value={chosen.topCut}
              labelOf={(size) => (size ? `For the top ${size}` : 'None')}
              onChange={(topCut) => choose({ topCut })}
            />
          </>
        )}
        <Select
          label="Time to build"
          options={including(chosen.prepareSeconds, [30, 60, 90, 120, 180, 300, 600])}
          value={chosen.prepareSeconds}
          labelOf={secondsText}
          onChange={(prepareSeconds) => choose({ prepareSeconds })}
        />
        <Select
          label="Break between rounds"
          options={including(chosen.breakSeconds, [0, 10, 20, 30, 60, 120, 300])}
          value={chosen.breakSeconds}
          labelOf={secondsText}
          onChange={(breakSeconds) => choose({ breakSeconds })}
        />
        <div>
          <Choice
            legend="Best of"
            options={BEST_OF}
            value={chosen.bestOf}
            onChange={(bestOf) => choose({ bestOf })}
          />
          {game.seriesHint && <small className="muted">{game.seriesHint}</small>}
        </div>
        <Choice
          legend="Found by"
          options={['lobby', 'link only']}
          value={chosen.private ? 'link only' : 'lobby'}
          onChange={(way) => choose({ private: way !== 'lobby' })}
        />
      </div>
      <Choice
        legend="Rules"
        options={[...new Set([game.competitivePreset, ...Object.keys(game.presets)]), 'custom']}
        value={rules.name}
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
      <p role="status" className={styles.estimate}>
        Takes about{' '}
        {ENTRANT_COUNTS.map(
          (size) =>
            `${durationText(estimateMinutes(settings, size, game.usualSeconds(rules.values)))} for ${size}`,
        ).join(', ')}
        .
      </p>
      <SubmitButton action={action} label={submitLabel} />
    </Form>
  );
}
