import { select, t } from '@lingui/core/macro';
import type { GameClient } from '../../games/game-client.ts';
import { findGame } from '../../games/registry.ts';

/** What the host, a spectator and an invited player are told to do before the battle. */
export function wordingFor({
  id,
  loadoutKind: kind,
}: GameClient): Record<'build' | 'watch' | 'join', string> {
  if (findGame(id)?.hasTurns && kind === 'army') {
    return {
      build: t`Choose your opening army meanwhile.`,
      watch: t`Each opening army stays secret until both are in, and then the first battle starts here.`,
      join: t`Take the seat and choose your opening army in secret, or just stay here and watch.`,
    };
  }
  return {
    build: select(kind, {
      army: 'Build your army meanwhile.',
      deck: 'Build your deck meanwhile.',
      fighter: 'Build your fighter meanwhile.',
      plan: 'Build your plan meanwhile.',
      other: 'Build your starting bonus meanwhile.',
    }),
    watch: t`What each player builds stays secret until both are ready, and then the battle starts here.`,
    join: t`Take the seat and prepare in secret, or just stay here and watch.`,
  };
}
