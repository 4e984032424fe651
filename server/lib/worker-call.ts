import { createRequire } from 'node:module';
import type { Result } from '../../shared/engine/result.ts';
import { games } from '../../shared/games/registry.ts';
import { RequestError } from './request-error.ts';

/** Functions cannot be sent to a thread, so a game goes as its index here. */
const GAMES: unknown[] = games.everyVersion.flatMap((game) => [game, game.relay]);

export interface Call {
  file: string;
  name: string;
  args: ({ value: unknown } | { gameIndex: number })[];
}

export type Reply = Result<unknown>;

const isGame = (value: unknown): boolean =>
  value instanceof Object && 'parseLoadout' in value && typeof value.parseLoadout === 'function';

/** Null if an argument is a game that is not in the registry, which no worker can load. */
export function packCall(file: string, name: string, args: unknown[]): Call | null {
  if (args.some((value) => isGame(value) && !GAMES.includes(value))) return null;
  return {
    file,
    name,
    args: args.map((value) => (isGame(value) ? { gameIndex: GAMES.indexOf(value) } : { value })),
  };
}

/** What each worker thread runs. */
export default async function answerCall({ file, name, args }: Call): Promise<Reply> {
  type Exports = Record<string, (...args: unknown[]) => unknown>;
  // In a worker thread, tsx compiles the sources for `require` and not for `import`.
  const run = (createRequire(import.meta.url)(file) as Exports)[name];
  if (!run) throw new Error(`${file} does not export ${name}`);
  try {
    const values = args.map((arg) => ('value' in arg ? arg.value : GAMES[arg.gameIndex]));
    return { ok: true, value: await run(...values) };
  } catch (error) {
    if (error instanceof RequestError) return { ok: false, error: error.info };
    throw error;
  }
}
