import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import { useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { BOT_LEVELS } from '../../../shared/engine/game.ts';
import { succeed, type Result } from '../../../shared/engine/result.ts';
import { FIXED_SEED } from '../../../shared/engine/rng.ts';
import type { BySeat, Seat } from '../../../shared/engine/seat.ts';
import type { GameClient } from '../../games/game-client.ts';
import { rulesName } from '../../games/rules-name.ts';
import { errorText } from '../../i18n/translate.ts';
import { createSavedStore, useStore } from '../../net/store.ts';
import { Button } from '../../ui/Button.tsx';
import { Choice } from '../../ui/Choice.tsx';
import { ErrorText } from '../../ui/ErrorText.tsx';
import { PageTitle } from '../../ui/PageTitle.tsx';
import { randomSeed } from '../../ui/random-seed.ts';
import { useHash } from '../../ui/use-hash.ts';
import { LEVEL_NAMES } from '../bot-levels.ts';
import { useHiddenGameTabs } from '../GameTabs.tsx';
import { borrowedDraft, draftOf } from '../match/drafts.ts';
import { ReplayPlayer } from '../replay/ReplayPlayer.tsx';
import { useReplay } from '../replay/use-replay.ts';
import { DAMAGED_LINK, readFragment, type SharedLoadout } from './link.ts';
import { TestBattlePanel } from './TestBattlePanel.tsx';
import { keepReplacedDraft } from './replaced-drafts.ts';
import { ShareLoadout } from './ShareLoadout.tsx';
import SavedLoadouts from './SavedLoadouts.tsx';
import { botLoadout, describeBots, type Side } from './test-battle.ts';
import { useTestBattle } from './use-test-battle.ts';
import { sharedLoadout, shareThis, tryAny, yourLoadout } from './wording.ts';
import styles from './WorkshopPage.module.css';

interface WorkshopProps {
  game: GameClient;
  /** The loadout from a shared link. It becomes the opponent, so it never replaces one's own draft. */
  link: Result<SharedLoadout> | null;
}

/** The preset that was last chosen here, by game. */
const chosenPresets = createSavedStore('muster.workshop', (saved): Record<string, unknown> => ({
  ...(saved as object | null),
}));

const lastPreset = ({ id, presets, competitivePreset }: GameClient): string =>
  Object.keys(presets).find((name) => name === chosenPresets.get()[id]) ?? competitivePreset;

function openLink(game: GameClient, fragment: string): Result<SharedLoadout> {
  const read = readFragment(fragment);
  if (!read.ok) return read;
  const loadout = game.readDraft(read.value.loadout);
  const isValid = loadout !== null && Object.hasOwn(game.presets, read.value.rules);
  return isValid ? succeed({ ...read.value, loadout }) : DAMAGED_LINK;
}

function Workshop({ game, link }: WorkshopProps): ReactNode {
  const shared = link?.ok ? link.value : null;
  const [preset, setPreset] = useState(shared?.rules ?? lastPreset(game));
  const [editing, setEditing] = useState<Seat>(shared ? 1 : 0);
  const [chosen, setOpponent] = useState<Side | null>(
    shared && { name: shared.name, draft: shared.loadout },
  );
  const { replay, show, close } = useReplay();
  useHiddenGameTabs(replay !== null);
  const rules = useMemo(() => ({ name: preset, values: game.presets[preset] }), [game, preset]);
  const kind = game.loadoutKind;
  const nameOf = (name: string): string => rulesName(game, name);

  const drafts = draftOf(game, rules);
  const saved = useStore(drafts);
  const defaultOpponent = useMemo(
    () => ({
      name: t`Opponent`,
      draft: botLoadout(game, game.presets[preset], 'normal', FIXED_SEED),
    }),
    [game, preset],
  );
  const opponent = chosen ?? defaultOpponent;
  const sides = useMemo(
    (): BySeat<Side> => [
      {
        name: yourLoadout(kind),
        draft: saved ?? borrowedDraft(game, rules) ?? game.firstDraft(rules.values),
      },
      opponent,
    ],
    [game, kind, rules, saved, opponent],
  );
  const battle = useTestBattle(game, rules, sides);

  // The opponent is not stored, so edits to it are kept as a replaced draft when it goes away.
  const editedOpponent = useRef<unknown>(null);
  useEffect(() => () => keepReplacedDraft(game, editedOpponent.current), [game]);

  const edit = (draft: unknown): void => {
    if (editing === 0) drafts.set(draft);
    else {
      editedOpponent.current = draft;
      setOpponent({ name: opponent.name, draft });
    }
  };
  const replaceOpponent = (draft: unknown, name = t`Opponent`): void => {
    keepReplacedDraft(game, editedOpponent.current);
    editedOpponent.current = null;
    setOpponent({ name, draft });
  };
  const choosePreset = (name: string): void => {
    chosenPresets.set({ ...chosenPresets.get(), [game.id]: name });
    setPreset(name);
  };

  return (
    <>
      <PageTitle title={t`Workshop`} />
      {replay && (
        <>
          <h1 className="unseen">{t`Test battle`}</h1>
          <ReplayPlayer replay={replay} game={game} mySeat={null} onClose={close} />
        </>
      )}
      <div className={clsx('page', styles.workshop)} hidden={replay !== null}>
        <div className="page-head">
          <div className="stack">
            <h1>{t`Workshop`}</h1>
            <p className="muted">
              {tryAny(kind)}{' '}
              {saved === null
                ? t`Change yours, and it is used in your next ${{ preset: nameOf(preset) }} match.`
                : t`Yours is used in your next ${{ preset: nameOf(preset) }} match.`}{' '}
              {describeBots(game)}
            </p>
          </div>
          {Object.keys(game.presets).length > 1 && (
            <Choice
              legend={t`Rules`}
              options={Object.keys(game.presets)}
              value={preset}
              onChange={choosePreset}
              labelOf={nameOf}
            />
          )}
        </div>
        {link?.ok === false && <ErrorText message={errorText(link.error)} />}
        <TestBattlePanel
          game={game}
          rules={rules.values}
          sides={sides}
          battle={battle}
          editing={editing}
          onEdit={setEditing}
          onWatch={() => battle && show(() => battle)}
        />
        <div className="row" role="group" aria-label={t`Another opponent`}>
          <span className="caption">{t`New opponent`}</span>
          {BOT_LEVELS.map((level) => (
            <Button
              key={level}
              className={styles.botLevel}
              onClick={() => replaceOpponent(botLoadout(game, rules.values, level, randomSeed()))}
            >
              {LEVEL_NAMES[level]}
            </Button>
          ))}
        </div>
        <div data-side={editing}>
          <game.Editor
            key={`${preset} ${editing}`}
            rules={rules.values}
            draft={sides[editing].draft}
            onChange={edit}
            title={sides[editing].name}
            side={editing}
            tools={
              <ShareLoadout
                game={game}
                shared={{
                  rules: preset,
                  name: editing === 0 ? sharedLoadout(kind) : opponent.name,
                  loadout: sides[editing].draft,
                }}
                label={shareThis(kind)}
              />
            }
          />
        </div>
        <section className="stack" aria-labelledby="saved">
          <h2 id="saved">{t`Saved loadouts`}</h2>
          <p className="muted">{t`Save and Use work on the side that is in the editor.`}</p>
          <SavedLoadouts
            game={game}
            rules={rules}
            draft={sides[editing].draft}
            onUse={(draft, name) => {
              if (editing === 0) drafts.set(draft);
              else replaceOpponent(draft, name);
              window.scrollTo(0, 0);
            }}
          />
        </section>
      </div>
    </>
  );
}

export default function WorkshopPage({ game }: { game: GameClient }): ReactNode {
  const fragment = useHash();
  return <Workshop key={fragment} game={game} link={fragment ? openLink(game, fragment) : null} />;
}
