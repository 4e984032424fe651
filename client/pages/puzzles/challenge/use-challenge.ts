import { t } from '@lingui/core/macro';
import { useEffect, useEffectEvent, useState } from 'react';
import { succeed, type Result } from '../../../../shared/engine/result.ts';
import { otherSeat, type Seat } from '../../../../shared/engine/seat.ts';
import type { Match } from '../../../../shared/protocol/match.ts';
import type { GameClient } from '../../../games/game-client.ts';
import { pageError } from '../../../i18n/translate.ts';
import { callApi } from '../../../net/http.ts';
import { identity } from '../../../net/identity.ts';
import { usePlayerGate, type PlayerGate } from '../../use-player-gate.tsx';

export interface ChallengeSource {
  game: GameClient;
  rules: unknown;
  /** A loadout, or whichever one beat the loser of a match. */
  enemy: { loadout: unknown } | { match: Match; loser: Seat };
  /** Never a player's name, which would outlive the deletion of their data. */
  name?: string;
}

interface Progress {
  /** The enemy, once it is known. */
  loadout?: unknown;
  puzzleId?: string;
  isUnbeaten?: boolean;
}

export interface ChallengeState extends Progress, Omit<PlayerGate, 'run'> {
  /** For a visitor who has typed a name, and after an error. */
  make: () => void;
}

/** The enemy, and after a defeat also the loadout that lost to it. */
async function loadoutsOf(
  enemy: ChallengeSource['enemy'],
  challenges: NonNullable<GameClient['challenges']>,
): Promise<Result<{ loadout: unknown; loser?: unknown }>> {
  if ('loadout' in enemy) return succeed(enemy);
  const battle = await challenges.lastDefeat(enemy.match, enemy.loser);
  if (!battle.ok) return battle;
  return succeed({
    loadout: battle.value[otherSeat(enemy.loser)],
    loser: battle.value[enemy.loser],
  });
}

/** Has the server make a challenge: at once for a player, and for a visitor when `make` is called. */
export function useChallenge({ game, rules, enemy, name }: ChallengeSource): ChallengeState {
  const [progress, setProgress] = useState<Progress>('loadout' in enemy ? enemy : {});
  const { run, ...gate } = usePlayerGate();

  const create = async (): Promise<Result<unknown>> => {
    const { challenges } = game;
    if (!challenges)
      return pageError('ERR_BAD_REQUEST', t`${{ game: game.name }} has no challenges.`);
    const found = await loadoutsOf(enemy, challenges);
    if (!found.ok) return found;
    const { loadout, loser } = found.value;
    setProgress({ loadout });
    const body = { ...challenges.requestFor(loadout, rules), loser, name };
    const made = await callApi('POST /api/puzzles/challenges', { body });
    if (made.ok) setProgress({ loadout, puzzleId: made.value.id });
    else setProgress({ loadout, isUnbeaten: made.error.code === 'ERR_UNBEATEN' });
    return made;
  };

  const make = (): void => run(create);
  const start = useEffectEvent(make);
  useEffect(() => {
    if (identity.get()) start();
  }, []);
  return { ...gate, ...progress, make };
}
