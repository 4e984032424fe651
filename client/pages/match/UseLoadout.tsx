import { select, t } from '@lingui/core/macro';
import { useState, type ReactNode } from 'react';
import type { ResolvedRules } from '../../../shared/engine/catalogue.ts';
import type { GameClient } from '../../games/game-client.ts';
import { useStore } from '../../net/store.ts';
import { Button } from '../../ui/Button.tsx';
import { keepReplacedDraft } from '../workshop/replaced-drafts.ts';
import { draftOf } from './drafts.ts';

interface UseLoadoutProps {
  game: GameClient;
  rules: ResolvedRules;
  loadout: unknown;
}

/** Makes a loadout the player's draft under these rules, and offers to undo that. */
export function UseLoadout({ game, rules, loadout }: UseLoadoutProps): ReactNode {
  const drafts = draftOf(game, rules);
  const draft = useStore(drafts);
  const [replaced, setReplaced] = useState<{ draft: unknown }>();
  const kind = game.loadoutKind;
  const isInUse = replaced !== undefined && draft === loadout;
  const use = (): void => {
    setReplaced({ draft });
    keepReplacedDraft(game, draft);
    drafts.set(loadout);
  };
  return (
    <>
      {isInUse ? (
        <Button key="undo" onClick={() => drafts.set(replaced.draft)}>
          {t`Undo`}
        </Button>
      ) : (
        <Button key="use" onClick={use}>
          {select(kind, { army: 'Use this army', other: 'Use this one' })}
        </Button>
      )}
      <p role="status" className="good">
        {isInUse &&
          select(kind, {
            army: 'Your next match under these rules starts with this army.',
            other: 'Your next match under these rules starts with this one.',
          })}
      </p>
    </>
  );
}
