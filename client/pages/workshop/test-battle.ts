import type { ResolvedRules } from '../../../shared/engine/catalogue.ts';
import type { BotLevel } from '../../../shared/engine/game.ts';
import { collect, failAt, type Result } from '../../../shared/engine/result.ts';
import { createRng, FIXED_SEED } from '../../../shared/engine/rng.ts';
import { games } from '../../../shared/games/registry.ts';
import type { GameClient } from '../../games/game-client.ts';
import { whatIf, type PlayableReplay } from '../replay/playable-replay.ts';

export interface Side {
  name: string;
  draft: unknown;
}

/** Simulates a battle between two drafts in the browser, without the server. */
export function runTestBattle(
  client: GameClient,
  rules: ResolvedRules,
  sides: Side[],
): Result<PlayableReplay> {
  const game = games.find(client.id);
  if (!game.ok) return game;
  const loadouts = collect(sides, ({ name, draft }) => {
    const checked = client.checkDraft(draft, rules.values);
    return checked.ok ? checked : failAt(name, checked);
  });
  if (!loadouts.ok) return loadouts;
  const players = sides.map(({ name }) => name);
  const info = { matchId: 'test-battle', rules, players, seed: FIXED_SEED, endedAt: 0 };
  return whatIf({ ...info, game: client.id, gameVersion: game.value.version }, loadouts.value);
}

export function hasLiveInput(client: GameClient): boolean {
  const game = games.find(client.id);
  return game.ok && 'parseInput' in game.value;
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
