import { t } from '@lingui/core/macro';
import { useDeferredValue, useMemo } from 'react';
import type { ResolvedRules } from '../../../shared/engine/catalogue.ts';
import type { Result } from '../../../shared/engine/result.ts';
import type { GameClient } from '../../games/game-client.ts';
import { findGame } from '../../games/registry.ts';
import { pageError } from '../../i18n/translate.ts';
import { useSearch } from '../../ui/use-search.ts';
import { whatIf, type PlayableReplay } from '../replay/playable-replay.ts';
import { setUpTestBattle, type Side } from './test-battle.ts';

type Played = Result<PlayableReplay>;

const WORKER_FAILED = pageError('ERR_UNAVAILABLE', t`This browser could not simulate the match.`);

const startWorker = (): Worker =>
  new Worker(new URL('./test-battle-worker.ts', import.meta.url), { type: 'module' });

/**
 * Simulates a match between two drafts in the browser, without the server. Bots search in every
 * turn, so a game with turns runs in a worker, and the result is null meanwhile.
 */
export function useTestBattle(
  game: GameClient,
  rules: ResolvedRules,
  sides: Side[],
): Played | null {
  // Deferred, so that the editor stays responsive while a long battle is simulated.
  const deferredSides = useDeferredValue(sides);
  const battle = useMemo(
    () => setUpTestBattle(game, rules, deferredSides),
    [game, rules, deferredSides],
  );
  const hasTurns = findGame(game.id)?.hasTurns;
  const search = useSearch<typeof whatIf>(startWorker, hasTurns && battle.ok ? battle.value : null);
  const atOnce = useMemo(() => {
    if (!battle.ok) return battle;
    return hasTurns ? null : whatIf(...battle.value);
  }, [battle, hasTurns]);
  if (search.state === 'failed') return WORKER_FAILED;
  return search.state === 'done' ? search.found : atOnce;
}
