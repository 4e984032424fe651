import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import anvil from 'game-icon:anvil-impact';
import { useState, type ReactNode } from 'react';
import type { ResolvedRules } from '../../../shared/engine/catalogue.ts';
import { MAX_TITLE_LENGTH } from '../../../shared/protocol/limits.ts';
import type { GameClient } from '../../games/game-client.ts';
import { pageError } from '../../i18n/translate.ts';
import { callApi } from '../../net/http.ts';
import { identity } from '../../net/identity.ts';
import { useStore } from '../../net/store.ts';
import { useApi } from '../../net/use-api.ts';
import { Button } from '../../ui/Button.tsx';
import { Confirm } from '../../ui/Confirm.tsx';
import { Empty } from '../../ui/Empty.tsx';
import { ErrorText } from '../../ui/ErrorText.tsx';
import { Form } from '../../ui/Form.tsx';
import { LoadStatus } from '../../ui/LoadStatus.tsx';
import { isolated } from '../../ui/player-name.ts';
import { ChallengeButton } from '../puzzles/challenge/ChallengeButton.tsx';
import { usePlayerGate } from '../use-player-gate.tsx';
import { isSameDraft, keepReplacedDraft, replacedDrafts } from './replaced-drafts.ts';
import { ShareLoadout } from './ShareLoadout.tsx';
import { deleteThis, nameOfThis, nameThis, saveThis } from './wording.ts';
import styles from './SavedLoadouts.module.css';

export interface SavedLoadoutsProps {
  game: GameClient;
  rules: ResolvedRules;
  /** The loadout in the editor, which the Save button stores. */
  draft: unknown;
  /** `name` is missing for a replaced draft that was never saved. */
  onUse: (loadout: unknown, name?: string) => void;
}

interface SaveFormProps extends Omit<SavedLoadoutsProps, 'onUse'> {
  names: string[];
  onSaved: () => void;
}

function SaveForm({ game, rules, draft, names, onSaved }: SaveFormProps): ReactNode {
  const [name, setName] = useState('');
  const [justSaved, setJustSaved] = useState<unknown>();
  const gate = usePlayerGate();
  const kind = game.loadoutKind;
  const save = (): void => {
    // Saving clears the name, so the second tap of a double tap must not report it as missing.
    if (name === '' && isSameDraft(justSaved, draft)) return;
    gate.run(async () => {
      if (name.trim() === '') return pageError('ERR_BAD_REQUEST', t`Give it a name.`);
      const checked = game.checkDraft(draft, rules.values);
      if (!checked.ok) return checked;
      const preset = Object.hasOwn(game.presets, rules.name)
        ? rules.name
        : Object.keys(game.presets).find((each) => game.checkDraft(draft, game.presets[each]).ok);
      if (!preset) {
        return pageError(
          'ERR_BAD_REQUEST',
          t`It needs these custom rules, and only one that is legal under a preset can be saved.`,
        );
      }
      const body = { game: game.id, rules: preset, name, loadout: checked.value };
      const saved = await callApi('POST /api/me/loadouts', { body });
      if (saved.ok) {
        setName('');
        setJustSaved(draft);
        onSaved();
      }
      return saved;
    });
  };
  return (
    <Form aria-label={saveThis(kind)} onSubmit={save}>
      {gate.nameField}
      <div className="field-row">
        <input
          className="input"
          aria-label={nameOfThis(kind)}
          placeholder={nameThis(kind)}
          dir="auto"
          maxLength={MAX_TITLE_LENGTH}
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
        <Button type="submit" aria-disabled={gate.isBusy}>
          {names.includes(name.trim()) ? t`Replace` : t`Save`}
        </Button>
      </div>
      <ErrorText message={gate.error} />
    </Form>
  );
}

/** A player's saved loadouts, a form to add one, and the unsaved drafts that were replaced. */
export default function SavedLoadouts({
  game,
  rules,
  draft,
  onUse,
}: SavedLoadoutsProps): ReactNode {
  const me = useStore(identity);
  const list = useApi(me && 'GET /api/me/loadouts');
  const saved = list.value?.filter((each) => each.game === game.id) ?? [];
  const remove = (id: string) => () =>
    callApi('DELETE /api/me/loadouts/:id', { params: { id } }).finally(list.retry);

  const isSaved = (loadout: unknown): boolean =>
    saved.some((entry) => isSameDraft(entry.loadout, loadout));
  const unsaved = useStore(replacedDrafts(game))
    .map((each) => game.readDraft(each))
    .filter((each) => each !== null && !isSaved(each) && !isSameDraft(each, draft));
  const take: SavedLoadoutsProps['onUse'] = (loadout, name) => {
    if (!isSaved(draft) && !isSameDraft(draft, game.firstDraft(rules.values)))
      keepReplacedDraft(game, draft);
    onUse(loadout, name);
  };

  return (
    <>
      <SaveForm
        game={game}
        rules={rules}
        draft={draft}
        names={saved.map(({ name }) => name)}
        onSaved={list.retry}
      />
      <LoadStatus of={list} loading={null} />
      {saved.length === 0 && (!me || list.value) && (
        <Empty icon={anvil} text={t`What you save is listed here, and can be used in any match.`} />
      )}
      <ul className={styles.list} aria-label={t`Saved`}>
        {saved.map((entry) => (
          <li key={entry.id} className="stack">
            <p className="clip">
              <strong>
                <bdi>{entry.name}</bdi>
              </strong>{' '}
              {!game.checkDraft(entry.loadout, rules.values).ok && (
                <small className="warning">{t`Breaks these rules`}</small>
              )}
            </p>
            <game.Thumbnail loadout={entry.loadout} rules={rules.values} />
            <div className="row">
              <Button
                aria-label={t`Use ${{ name: entry.name }}`}
                onClick={() => take(entry.loadout, entry.name)}
              >
                {t`Use`}
              </Button>
              <ShareLoadout game={game} shared={entry} />
              <ChallengeButton
                label={t({ message: 'Challenge', context: 'make a puzzle' })}
                fullLabel={t`Make a challenge of ${{ name: entry.name }}`}
                className="quiet"
                game={game}
                rules={game.presets[entry.rules]}
                enemy={{ loadout: entry.loadout }}
                name={entry.name}
              />
              <Confirm
                label={t`Delete`}
                fullLabel={t`Delete ${{ name: entry.name }}`}
                question={deleteThis(game.loadoutKind)}
                answer={t`Yes, delete it`}
                task={remove(entry.id)}
              >
                {t`${{ name: isolated(entry.name) }} is gone for good. Links that you shared still work.`}
              </Confirm>
            </div>
          </li>
        ))}
      </ul>
      <ul className={styles.list} aria-label={t`Replaced`}>
        {unsaved.map((loadout) => (
          <li key={JSON.stringify(loadout)} className={clsx('stack', styles.unsaved)}>
            <p className="muted">{t`Replaced before you saved it`}</p>
            <game.Thumbnail loadout={loadout} rules={rules.values} />
            <div className="row">
              <Button onClick={() => take(loadout)}>{t`Bring it back`}</Button>
            </div>
          </li>
        ))}
      </ul>
    </>
  );
}
