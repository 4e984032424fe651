import { setTimeout as sleep } from 'node:timers/promises';
import type { BotLevel } from '../../../shared/engine/game.ts';
import type { BestOf } from '../../../shared/engine/series.ts';
import type { GameInfo } from '../../../shared/protocol/http.ts';
import { hasEnded, isBeforeBattle, type Match } from '../../../shared/protocol/match.ts';
import { quote, showInvisible } from '../../../shared/text/quote.ts';
import { PlainError } from '../../plain-error.ts';
import { connect, type Client } from '../../sdk/client.ts';
import { MusterError } from '../../sdk/error.ts';
import { callApi } from '../../sdk/http.ts';
import { fromFile, fromProgram, type Chooser } from './chooser.ts';
import { createDisplay } from './display.ts';
import { signIn } from './player-file.ts';
import { readTarget, type Target } from './target.ts';

export interface PlayFlags {
  army?: string;
  bot?: string;
  name?: string;
  player?: string;
  game?: string;
  rules?: string;
  bestOf?: `${BestOf}`;
  house?: BotLevel;
}

type Farewell = () => Promise<unknown>;

/** Takes a seat, and gives the match. It may add to what must be undone if the command stops. */
type Entrance = (client: Client, beforeLeaving: Farewell[]) => Promise<string>;

const LEAVE_TIMEOUT_MS = 2000;

async function watch(url: string, matchId: string): Promise<void> {
  const client = await connect(url);
  const display = createDisplay(client);
  try {
    for (let id: string | null | undefined = matchId; id;) {
      id = (await client.follow(id, display)).series?.nextId;
    }
  } finally {
    client.close();
  }
}

async function intoMatch(
  { url, invite }: Target,
  matchId: string,
  chooser: Chooser,
): Promise<Entrance> {
  const { game, rules } = await callApi<Match>(url, `matches/${matchId}`);
  chooser.check(game, rules);
  return (client) => client.request('match:join', { matchId, invite }).then(() => matchId);
}

async function intoNewMatch(url: string, flags: PlayFlags, chooser: Chooser): Promise<Entrance> {
  const named = <Each>(
    kind: string,
    list: Each[],
    key: (each: Each) => string,
    name?: string,
  ): Each => {
    const found = list.find((each) => key(each) === (name ?? key(each)));
    if (found) return found;
    const known = showInvisible(list.map(key).join(', '));
    throw new PlainError(`This server has no ${kind} ${quote(name ?? '')}. It has: ${known}.`);
  };
  const game = named('game', await callApi<GameInfo[]>(url, 'games'), ({ id }) => id, flags.game);
  const rules = named(
    'rules',
    game.rules,
    ({ name }) => name,
    flags.rules ?? game.competitivePreset,
  );
  chooser.check(game.id, rules);
  const terms = { game: game.id, rules: rules.name, bestOf: Number(flags.bestOf ?? 1) as BestOf };
  return async (client, beforeLeaving) => {
    if (flags.house) {
      const against = { opponent: 'bot', botLevel: flags.house } as const;
      return (await client.request('match:create', { ...terms, ...against })).matchId;
    }
    const unfinished = [...client.matches.values()].find(({ quick }) => quick);
    if (unfinished) {
      console.log('Going back to your unfinished quick match.');
      return unfinished.id;
    }
    console.log('Waiting for an opponent… Ctrl+C leaves, and --house plays a bot instead.');
    beforeLeaving.push(() => client.request('queue:leave', { game: game.id, rules: rules.name }));
    return client.quickMatch(terms);
  };
}

async function takePart(client: Client, enter: Entrance, chooser: Chooser): Promise<void> {
  const display = createDisplay(client);
  let current: Match | undefined;
  const leaveMatch: Farewell = async () => {
    if (current && isBeforeBattle(current.phase))
      await client.request('match:leave', { matchId: current.id });
  };
  const beforeLeaving = [leaveMatch];
  /** Nobody should be left waiting for a loadout that will not come. */
  const stop = async (): Promise<void> => {
    chooser.cancel();
    const farewells = Promise.allSettled(beforeLeaving.splice(0).map((farewell) => farewell()));
    await Promise.race([farewells, sleep(LEAVE_TIMEOUT_MS, undefined, { ref: false })]);
    client.close();
  };
  let stopping: Promise<void> | undefined;
  for (const [signal, status] of [
    ['SIGINT', 130],
    ['SIGTERM', 143],
    ['SIGHUP', 129],
  ] as const) {
    process.once(signal, () => {
      process.exitCode = status;
      stopping ??= stop();
    });
  }
  try {
    await client.play(await enter(client, beforeLeaving), chooser.strategy, (match) => {
      current = match;
      display(match);
      if (hasEnded(match.phase)) chooser.cancel();
    });
  } catch (error) {
    if (process.exitCode === undefined) throw error;
  } finally {
    await (stopping ??= stop());
  }
}

async function run(target: Target, flags: PlayFlags): Promise<void> {
  const { url, matchId } = target;
  if (matchId && (flags.game ?? flags.rules ?? flags.bestOf ?? flags.house)) {
    throw new PlainError(
      'That link has its own terms, so --game, --rules, --best-of and --house do not apply.',
    );
  }
  const chooser =
    flags.army !== undefined ? await fromFile(flags.army) : flags.bot && fromProgram(flags.bot);
  if (!chooser) {
    if (matchId) return watch(url, matchId);
    throw new PlainError("Give --army FILE or --bot COMMAND to play, or a match's link to watch.");
  }
  const enter = await (matchId
    ? intoMatch(target, matchId, chooser)
    : intoNewMatch(url, flags, chooser));
  const name = flags.name ?? (flags.bot ? 'Terminal bot' : 'Terminal player');
  const client = await signIn(url, name, flags.player);
  if (flags.name !== undefined && flags.name.trim() !== client.player?.name) {
    console.error(
      `Playing as ${quote(client.player?.name ?? '')}: --name is only for a new player.`,
    );
  }
  return takePart(client, enter, chooser);
}

export async function play(link: string, flags: PlayFlags): Promise<void> {
  try {
    await run(readTarget(link), flags);
  } catch (error) {
    if (!(error instanceof MusterError)) throw error;
    throw new PlainError(`Cannot play: ${showInvisible(error.message)}.`);
  }
}
