import { forPrograms, message } from '../text/message.ts';
import { quote } from '../text/quote.ts';
import type { Game } from './game.ts';
import { fail, failAt, succeed, type Result } from './result.ts';

/** Rules as a match stores them: by value, so that changing a preset does not affect it. */
export interface ResolvedRules<Values = unknown> {
  name: string;
  values: Values;
}

export type RulesChoice = string | { preset?: string; [change: string]: unknown };

/** Every version of every game that can be played or replayed. */
export class Catalogue {
  constructor(readonly everyVersion: readonly Game[]) {}

  /** The newest version of each game, which new matches use. */
  get current(): Game[] {
    return this.everyVersion.filter((game) =>
      this.everyVersion.every((other) => other.id !== game.id || other.version <= game.version),
    );
  }

  find(id: string, version?: number): Result<Game> {
    const newest = this.current.find((game) => game.id === id);
    if (!newest) {
      const known = this.current.map((game) => game.id).join(', ');
      return fail(
        'ERR_BAD_REQUEST',
        message('games.unknown', 'no game {game}; this Muster has: {known}', {
          game: quote(id),
          known,
        }),
      );
    }
    if (version === undefined) return succeed(newest);
    const game = this.everyVersion.find((each) => each.id === id && each.version === version);
    return game
      ? succeed(game)
      : fail(
          'ERR_BAD_REQUEST',
          message('games.newerVersion', 'version {version} of {game} needs a newer Muster', {
            version,
            game: newest.name,
          }),
        );
  }

  /** The game that runs a stored match or a replay. */
  findFor(match: { game: string; gameVersion: number; relayed?: boolean }): Result<Game> {
    const game = this.find(match.game, match.gameVersion);
    if (!game.ok || !match.relayed) return game;
    const { relay, name } = game.value;
    return relay
      ? succeed(relay)
      : fail('ERR_BAD_REQUEST', forPrograms(`${name} has no relayed matches`));
  }
}

export function resolveRules(
  game: Game,
  choice: RulesChoice = {},
  defaultPreset?: string,
): Result<ResolvedRules> {
  const names = Object.keys(game.presets);
  const { preset = defaultPreset ?? names[0] ?? '', ...changes } =
    typeof choice === 'string' ? { preset: choice } : choice;
  if (!names.includes(preset)) {
    return fail(
      'ERR_BAD_REQUEST',
      forPrograms(`no rules ${quote(preset)}; ${game.name} has: ${names.join(', ')}`),
    );
  }
  const values = game.presets[preset];
  if (Object.keys(changes).length === 0) return succeed({ name: preset, values });
  const changed = game.parseRules({ ...(values as object), ...changes });
  return changed.ok ? succeed({ name: 'custom', values: changed.value }) : failAt('rules', changed);
}
