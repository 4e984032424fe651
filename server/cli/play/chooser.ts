import type { ResolvedRules } from '../../../shared/engine/catalogue.ts';
import { games } from '../../../shared/games/registry.ts';
import { parseJson } from '../../../shared/text/json.ts';
import type { Strategy } from '../../sdk/client.ts';
import { readText, valueOrStop } from '../input.ts';
import { askProgram, BOT_OUTPUT } from './program.ts';

/** Where the loadouts come from. */
export interface Chooser {
  /** Stops the command if it is already clear that the rules will refuse it. */
  check(game: string, rules: ResolvedRules): void;
  strategy: Strategy;
  /** Ends a program that is still thinking. */
  cancel(): void;
}

/** JSON if any line starts like JSON, and otherwise the game's own text. */
function readLoadout(source: string, text: string, gameId: string, rules: ResolvedRules): unknown {
  const game = valueOrStop(source, games.find(gameId));
  const raw = /^\s*(\{\s*"|\[\s*["{])/m.test(text) ? valueOrStop(source, parseJson(text)) : text;
  return valueOrStop(source, game.parseLoadout(raw, rules.values));
}

export async function fromFile(file: string): Promise<Chooser> {
  const text = await readText(file);
  return {
    check: (game, rules) => void readLoadout(file, text, game, rules),
    strategy: ({ match }) => readLoadout(file, text, match.game, match.rules),
    cancel: () => undefined,
  };
}

export function fromProgram(command: string): Chooser {
  let thinking = new AbortController();
  return {
    check: () => undefined,
    strategy: async (turn) => {
      const { signal } = (thinking = new AbortController());
      const text = await askProgram(command, turn, signal);
      return readLoadout(BOT_OUTPUT, text, turn.match.game, turn.match.rules);
    },
    cancel: () => thinking.abort(),
  };
}
