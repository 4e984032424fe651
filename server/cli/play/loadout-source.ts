import type { ResolvedRules } from '../../../shared/engine/catalogue.ts';
import type { Game } from '../../../shared/engine/game.ts';
import { games } from '../../../shared/games/registry.ts';
import { hasEnded, type Match } from '../../../shared/protocol/match.ts';
import { parseJson } from '../../../shared/text/json.ts';
import { PlainError } from '../../lib/plain-error.ts';
import type { Client, Strategy } from '../../sdk/client.ts';
import { withFileName, readText, valueOrThrow } from '../input.ts';
import type { PlayFlags } from './flags.ts';
import { LIVE_BOTS, LiveGame } from './live-program.ts';
import { askProgram, BOT_OUTPUT } from './program.ts';

/** Where the loadouts come from. */
export interface LoadoutSource {
  /** Throws if it is already clear that the loadout is invalid under these rules. */
  check(game: string, rules: ResolvedRules): void;
  /** Called for every update of a match, the first time before `strategy`. */
  follow?(client: Client, match: Match): void;
  strategy: Strategy;
  /** Ends a program that is still thinking or playing. */
  cancel(): void;
  /** Whether a program crashed in a battle, which lost that game but did not stop the run. */
  hadFault?(): boolean;
}

/** JSON if any line starts like JSON, and otherwise the game's own text. */
function readLoadout(source: string, text: string, gameId: string, rules: ResolvedRules): unknown {
  const game = valueOrThrow(source, games.find(gameId));
  const raw = /^\s*(\{\s*"|\[\s*["{])/m.test(text) ? valueOrThrow(source, parseJson(text)) : text;
  const loadout = game.parseLoadout(raw, rules.values);
  // A program for a live game prints commands after its first line.
  const opening = typeof raw === 'string' ? raw.trim().split('\n')[0] : raw;
  const fits = (other: Game): boolean =>
    other !== game && other.parseLoadout(opening, other.presets[other.competitivePreset]).ok;
  const meant = loadout.ok ? undefined : games.current.find(fits);
  if (meant) {
    throw new PlainError(
      withFileName(
        source,
        `this is for ${meant.name}, but the match is ${game.name}. Add --game ${meant.id}.`,
      ),
    );
  }
  return valueOrThrow(source, loadout);
}

function warnIfIdle(gameId: string): void {
  const game = games.find(gameId);
  if (!game.ok || !game.value.parseInput) return;
  console.error(
    `Warning: ${game.value.name} is played live, and this command sends only a loadout. To play, use a browser or muster/client.`,
  );
}

export async function fromFile(file: string): Promise<LoadoutSource> {
  const text = await readText(file);
  return {
    check: (game, rules) => {
      readLoadout(file, text, game, rules);
      if (!LIVE_BOTS.has(game)) {
        warnIfIdle(game);
        return;
      }
      console.error(
        'Warning: --army gives only a deck, so you will never deploy a unit. To play, use --bot COMMAND or a browser.',
      );
    },
    strategy: ({ match }) => readLoadout(file, text, match.game, match.rules),
    cancel: () => undefined,
  };
}

export function fromProgram(command: string, format: PlayFlags['format']): LoadoutSource {
  let abortController = new AbortController();
  let live: LiveGame | undefined;
  let hadFault = false;
  return {
    check: (game) => {
      if (format && !LIVE_BOTS.has(game)) throw new PlainError('--format is only for Towers bots.');
      if (!LIVE_BOTS.has(game)) warnIfIdle(game);
    },
    follow: (client, match) => {
      const start = LIVE_BOTS.get(match.game);
      if (!start || hasEnded(match.phase)) return;
      if (live?.id !== match.id) live = new LiveGame(client, match, start, { command, format });
      live.update(match);
      hadFault ||= live.hasFaulted;
    },
    strategy: async (turn) => {
      if (live) return live.bot.loadout();
      const { signal } = (abortController = new AbortController());
      const text = await askProgram(command, turn, signal);
      return readLoadout(BOT_OUTPUT, text, turn.match.game, turn.match.rules);
    },
    cancel: () => {
      abortController.abort();
      live?.bot.stop();
    },
    hadFault: () => hadFault,
  };
}
