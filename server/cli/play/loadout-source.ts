import type { ResolvedRules } from '../../../shared/engine/catalogue.ts';
import { games } from '../../../shared/games/registry.ts';
import { hasEnded, type Match } from '../../../shared/protocol/match.ts';
import { PlainError } from '../../lib/plain-error.ts';
import type { Client } from '../../sdk/client.ts';
import { isTooLate, type Strategy } from '../../sdk/strategy.ts';
import { readText } from '../input.ts';
import { warn } from './display.ts';
import type { PlayFlags } from './flags.ts';
import { LIVE_BOTS, LiveGame } from './live-program.ts';
import { readDecision, readLoadout } from './loadout-text.ts';
import { askProgram, BOT_OUTPUT } from './program.ts';

/** Where the loadouts, and the decisions in turns, come from. */
export interface LoadoutSource {
  /** Throws if it is already clear that the loadout is invalid under these rules. */
  check(game: string, rules: ResolvedRules): void;
  /** Called for every update of a match, the first time before the strategy. */
  follow?(client: Client, match: Match): void;
  strategyFor(client: Client): Strategy;
  /** Ends a program that is still thinking or playing. */
  cancel(): void;
  /** Whether a program crashed in a battle, which lost that game but did not stop the run. */
  hadFault?(): boolean;
}

export function hasTurns(gameId: string): boolean {
  const game = games.find(gameId);
  return game.ok && game.value.turns !== undefined;
}

function warnIfIdle(gameId: string): void {
  const game = games.find(gameId);
  if (!game.ok || !game.value.parseInput) return;
  warn(
    `Warning: ${game.value.name} is played live, and this command sends only a loadout. To play, use a browser or muster/client.`,
  );
}

export async function fromFile(file: string): Promise<LoadoutSource> {
  const text = await readText(file);
  return {
    check: (game, rules) => {
      readLoadout(file, text, { game, rules });
      if (LIVE_BOTS.has(game)) {
        warn(
          'Warning: --army gives only a deck, so you will never deploy a unit. To play, use --bot COMMAND or a browser.',
        );
      } else if (hasTurns(game)) {
        warn(
          'Warning: --army gives only the opening army, so you will buy nothing after the first battle. To play the turns, use --bot COMMAND or a browser.',
        );
      } else warnIfIdle(game);
    },
    strategyFor:
      (client) =>
      async ({ match }) => {
        if (!match.turn) return readLoadout(file, text, match);
        // What would count at the deadline is sent now, so that the opponent need not wait for it.
        const { own } = await client.request('match:watch', { matchId: match.id });
        return own?.standby;
      },
    cancel: () => undefined,
  };
}

export function fromProgram(command: string, format: PlayFlags['format']): LoadoutSource {
  let thinking: { asked: Match; controller: AbortController } | undefined;
  let live: LiveGame | undefined;
  let hadFault = false;

  const stopThinking = (): void => {
    thinking?.controller.abort();
    thinking = undefined;
  };
  const strategy: Strategy = async (turn) => {
    if (live) return live.bot.loadout();
    const { match } = turn;
    const run = (thinking = { asked: match, controller: new AbortController() });
    const text = await askProgram(command, turn, run.controller.signal).finally(() => {
      if (thinking === run) thinking = undefined;
    });
    return (match.turn ? readDecision : readLoadout)(BOT_OUTPUT, text, match);
  };
  return {
    check: (game) => {
      if (format && !LIVE_BOTS.has(game)) throw new PlainError('--format is only for Towers bots.');
      if (!LIVE_BOTS.has(game)) warnIfIdle(game);
    },
    follow: (client, match) => {
      if (thinking && isTooLate(thinking.asked, match)) {
        stopThinking();
        warn('The battle began before the bot answered, so that run of the bot was stopped.');
      }
      const start = LIVE_BOTS.get(match.game);
      if (!start || hasEnded(match.phase)) return;
      if (live?.id !== match.id) live = new LiveGame(client, match, start, { command, format });
      live.update(match);
      hadFault ||= live.hasFaulted;
    },
    strategyFor: () => strategy,
    cancel: () => {
      stopThinking();
      live?.bot.stop();
    },
    hadFault: () => hadFault,
  };
}
