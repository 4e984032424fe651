import { useEffect, useEffectEvent, useState } from 'react';
import { fail, succeed, type Result } from '../../../../shared/engine/result.ts';
import type { Seat } from '../../../../shared/engine/seat.ts';
import type { Match } from '../../../../shared/protocol/match.ts';
import type { GameClient } from '../../../games/game-client.ts';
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

/** Has the server make a challenge: at once for a player, and for a visitor when `make` is called. */
export function useChallenge({ game, rules, enemy, name }: ChallengeSource): ChallengeState {
  const [progress, setProgress] = useState<Progress>('loadout' in enemy ? enemy : {});
  const { run, ...gate } = usePlayerGate();

  const create = async (): Promise<Result<unknown>> => {
    const { challenges } = game;
    if (!challenges) return fail('ERR_BAD_REQUEST', `${game.name} has no challenges`);
    const found =
      'loadout' in enemy
        ? succeed(enemy.loadout)
        : await challenges.loadoutThatBeat(enemy.match, enemy.loser);
    if (!found.ok) return found;
    const loadout = found.value;
    setProgress({ loadout });
    const body = { ...challenges.requestFor(loadout, rules), name };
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
