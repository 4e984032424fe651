import { t } from '@lingui/core/macro';
import type { ResolvedRules } from '../../../shared/engine/catalogue.ts';
import type { BotLevel } from '../../../shared/engine/game.ts';
import { collect, failAt, succeed, type Result } from '../../../shared/engine/result.ts';
import { createRng, FIXED_SEED } from '../../../shared/engine/rng.ts';
import { games } from '../../../shared/games/registry.ts';
import type { GameClient } from '../../games/game-client.ts';
import type { whatIf } from '../replay/playable-replay.ts';

export interface Side {
  name: string;
  draft: unknown;
}

type TestBattle = Parameters<typeof whatIf>;

/** Fails if either draft is illegal. */
export function setUpTestBattle(
  client: GameClient,
  rules: ResolvedRules,
  sides: Side[],
): Result<TestBattle> {
  const game = games.find(client.id);
  if (!game.ok) return game;
  const loadouts = collect(sides, ({ name, draft }) => {
    const checked = client.checkDraft(draft, rules.values);
    return checked.ok ? checked : failAt(name, checked);
  });
  if (!loadouts.ok) return loadouts;
  const players = sides.map(({ name }) => name);
  const info = { matchId: 'test-battle', rules, players, seed: FIXED_SEED, endedAt: 0 };
  return succeed([{ ...info, game: client.id, gameVersion: game.value.version }, loadouts.value]);
}

/** What house bots do in a test battle, in a game that takes more than loadouts. */
export function describeBots(client: GameClient): string | null {
  const game = games.find(client.id);
  if (!game.ok) return null;
  if (game.value.turns)
    return t`These are only the openings. House bots play on from them, so the result is one way that it could go.`;
  return 'parseInput' in game.value ? t`House bots play both sides here.` : null;
}

export function botLoadout(
  client: GameClient,
  rules: unknown,
  level: BotLevel,
  seed: string,
): unknown {
  const game = games.find(client.id);
  return game.ok ? game.value.bot.loadout(rules, createRng(seed), level) : client.firstDraft(rules);
}
