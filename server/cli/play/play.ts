import { setTimeout as sleep } from 'node:timers/promises';
import { hasEnded, type Match } from '../../../shared/protocol/match.ts';
import { quote, showInvisible } from '../../../shared/text/quote.ts';
import { STATUS_AFTER_SIGNAL } from '../../judge/process-group.ts';
import { PlainError } from '../../lib/plain-error.ts';
import { connect, type Client } from '../../sdk/client.ts';
import { MusterError } from '../../sdk/error.ts';
import { fromFile, fromProgram, type LoadoutSource } from './loadout-source.ts';
import { createDisplay } from './display.ts';
import type { PlayFlags } from './flags.ts';
import { choosePlayMode, type PlayMode } from './modes.ts';
import { signIn } from './player-file.ts';
import { readTarget, type Target } from './target.ts';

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

async function takePart(client: Client, mode: PlayMode, source: LoadoutSource): Promise<void> {
  const display = createDisplay(client);
  let current: Match | undefined;
  const stopEarly = async (): Promise<void> => {
    source.cancel();
    const leaving = mode.leave(client, current).catch(() => undefined);
    await Promise.race([leaving, sleep(LEAVE_TIMEOUT_MS, undefined, { ref: false })]);
    client.close();
  };
  let stopping: Promise<void> | undefined;
  for (const [signal, status] of Object.entries(STATUS_AFTER_SIGNAL)) {
    process.once(signal, () => {
      process.exitCode = status;
      stopping ??= stopEarly();
    });
  }
  try {
    await mode.play(client, (match) => {
      current = match;
      display(match);
      if (hasEnded(match.phase)) source.cancel();
      // A program that we are stopping must not be reported as crashed.
      else if (!stopping) source.follow?.(client, match);
    });
    client.close();
    if (source.hadFault?.()) process.exitCode ??= 1;
  } catch (error) {
    await (stopping ??= stopEarly());
    if (process.exitCode === undefined) throw error;
  }
}

async function run(target: Target, flags: PlayFlags): Promise<void> {
  const { url, matchId, tournamentId } = target;
  if ((matchId ?? tournamentId) && (flags.game ?? flags.rules ?? flags.bestOf ?? flags.house)) {
    throw new PlainError(
      'That link has its own settings, so --game, --rules, --best-of and --house do not apply.',
    );
  }
  const source =
    flags.army === undefined
      ? flags.bot && fromProgram(flags.bot, flags.format)
      : await fromFile(flags.army);
  if (!source) {
    if (matchId) return watch(url, matchId);
    throw new PlainError("Give --army FILE or --bot COMMAND to play, or a match's link to watch.");
  }
  const mode = await choosePlayMode(target, flags, source);
  const name = flags.name ?? (flags.bot ? 'Terminal bot' : 'Terminal player');
  const client = await signIn(url, name, flags.player);
  if (flags.name !== undefined && flags.name.trim() !== client.player?.name) {
    console.error(
      `Playing as ${quote(client.player?.name ?? '')}: --name is only for a new player.`,
    );
  }
  return takePart(client, mode, source);
}

export async function play(link: string, flags: PlayFlags): Promise<void> {
  try {
    await run(readTarget(link), flags);
  } catch (error) {
    if (!(error instanceof MusterError)) throw error;
    throw new PlainError(`Cannot play: ${showInvisible(error.message)}.`);
  }
}
