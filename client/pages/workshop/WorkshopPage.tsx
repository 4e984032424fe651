import './workshop.css';
import { useDeferredValue, useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { BOT_LEVELS } from '../../../shared/engine/game.ts';
import { succeed, type Result } from '../../../shared/engine/result.ts';
import { FIXED_SEED } from '../../../shared/engine/rng.ts';
import type { BySeat, Seat } from '../../../shared/engine/seat.ts';
import type { GameClient } from '../../games/game-client.ts';
import { createSavedStore, useStore } from '../../net/store.ts';
import { Choice } from '../../ui/Choice.tsx';
import { ErrorText } from '../../ui/ErrorText.tsx';
import { randomSeed } from '../../ui/random-seed.ts';
import { useHash } from '../../ui/use-hash.ts';
import { useHiddenGameTabs } from '../GameTabs.tsx';
import { borrowedDraft, draftOf } from '../match/drafts.ts';
import { FilmPlayer } from '../replay/FilmPlayer.tsx';
import { useScreening } from '../replay/use-screening.ts';
import { DAMAGED_LINK, readFragment, type SharedLoadout } from './link.ts';
import { Ring } from './Ring.tsx';
import { setAside } from './set-aside.ts';
import { ShareLoadout } from './ShareLoadout.tsx';
import Shelf from './Shelf.tsx';
import { botLoadout, isLive, spar, type Corner } from './sparring.ts';

interface WorkshopProps {
  game: GameClient;
  /** What a link brought. It becomes the partner, so that it replaces nobody's own draft. */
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
  const isWhole = loadout !== null && Object.hasOwn(game.presets, read.value.rules);
  return isWhole ? succeed({ ...read.value, loadout }) : DAMAGED_LINK;
}

function Workshop({ game, link }: WorkshopProps): ReactNode {
  const shared = link?.ok ? link.value : null;
  const [preset, setPreset] = useState(shared?.rules ?? lastPreset(game));
  const [editing, setEditing] = useState<Seat>(shared ? 1 : 0);
  const [chosen, setPartner] = useState<Corner | null>(
    shared && { name: shared.name, draft: shared.loadout },
  );
  const { film, show, close } = useScreening();
  useHiddenGameTabs(film !== null);
  const rules = useMemo(() => ({ name: preset, values: game.presets[preset] }), [game, preset]);
  const noun = game.loadoutNoun;

  const drafts = draftOf(game, rules);
  const saved = useStore(drafts);
  const firstPartner = useMemo(
    () => ({
      name: 'Partner',
      draft: botLoadout(game, game.presets[preset], 'normal', FIXED_SEED),
    }),
    [game, preset],
  );
  const partner = chosen ?? firstPartner;
  const corners = useMemo(
    (): BySeat<Corner> => [
      {
        name: `Your ${noun}`,
        draft: saved ?? borrowedDraft(game, rules) ?? game.firstDraft(rules.values),
      },
      partner,
    ],
    [game, noun, rules, saved, partner],
  );
  // A long battle takes a moment to work out, which the editor should not wait for.
  const fighting = useDeferredValue(corners);
  const bout = useMemo(() => spar(game, rules, fighting), [game, rules, fighting]);

  // Nothing saves the partner, so work on it is set aside when another partner or page replaces it.
  const editedPartner = useRef<unknown>(null);
  useEffect(() => () => setAside(game, editedPartner.current), [game]);

  const edit = (draft: unknown): void => {
    if (editing === 0) drafts.set(draft);
    else {
      editedPartner.current = draft;
      setPartner({ name: partner.name, draft });
    }
  };
  const replacePartner = (draft: unknown, name = 'Partner'): void => {
    setAside(game, editedPartner.current);
    editedPartner.current = null;
    setPartner({ name, draft });
  };
  const choosePreset = (name: string): void => {
    chosenPresets.set({ ...chosenPresets.get(), [game.id]: name });
    setPreset(name);
  };

  return (
    <>
      <title>Workshop · Muster</title>
      {film && (
        <>
          <h1 className="unseen">Sparring</h1>
          <FilmPlayer film={film} game={game} mySeat={null} onClose={close} />
        </>
      )}
      <div className="page workshop" hidden={film !== null}>
        <div className="page-head">
          <div className="stack">
            <h1>Workshop</h1>
            <p className="muted">
              Try any {noun} against any other.{' '}
              {saved === null
                ? `Change yours, and it comes along to your next ${preset} match.`
                : `Yours comes along to your next ${preset} match.`}
              {isLive(game) && ' House bots play both sides here.'}
            </p>
          </div>
          {Object.keys(game.presets).length > 1 && (
            <Choice
              legend="Rules"
              options={Object.keys(game.presets)}
              value={preset}
              onChange={choosePreset}
            />
          )}
        </div>
        {link?.ok === false && <ErrorText message={link.error.message} />}
        <Ring
          game={game}
          corners={corners}
          bout={bout}
          editing={editing}
          onEdit={setEditing}
          onWatch={() => show(() => bout)}
        />
        <div className="row" role="group" aria-label="Another partner">
          <span className="caption">New partner</span>
          {BOT_LEVELS.map((level) => (
            <button
              key={level}
              type="button"
              className="button partner-level"
              onClick={() => replacePartner(botLoadout(game, rules.values, level, randomSeed()))}
            >
              {level}
            </button>
          ))}
        </div>
        <div data-side={editing}>
          <game.Editor
            key={`${preset} ${editing}`}
            rules={rules.values}
            draft={corners[editing].draft}
            onChange={edit}
            title={corners[editing].name}
            tools={
              <ShareLoadout
                game={game}
                shared={{
                  rules: preset,
                  name: editing === 0 ? `Shared ${noun}` : partner.name,
                  loadout: corners[editing].draft,
                }}
                label={`Share this ${noun}`}
              />
            }
          />
        </div>
        <section className="stack" aria-labelledby="shelf">
          <h2 id="shelf">Your shelf</h2>
          <p className="muted">Save and Use work on the side that is in the editor.</p>
          <Shelf
            game={game}
            rules={rules}
            draft={corners[editing].draft}
            onUse={(draft, name) => {
              if (editing === 0) drafts.set(draft);
              else replacePartner(draft, name);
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
