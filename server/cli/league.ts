import { basename } from 'node:path';
import { bySeat } from '../../shared/engine/seat.ts';
import { TICKS_PER_SECOND } from '../../shared/games/towers/rules.ts';
import { quote, showInvisible } from '../../shared/text/quote.ts';
import { newId } from '../lib/ids.ts';
import { resultText } from '../judge/messages.ts';
import { LeagueFiles, StderrTail, type FileFlags } from '../judge/league-files.ts';
import { LeagueProgress } from '../judge/league-progress.ts';
import { pairsOf, tableCsv, tableOf, tableText, type PlayedMatch } from '../judge/league-table.ts';
import { judgeMatch, type Player, type MatchSpec, type Settings } from '../judge/match.ts';
import { exitOnSignals } from '../judge/process-group.ts';
import { isFile } from '../judge/program.ts';
import { STATE_FORMATS, type StateFormat } from '../judge/state-format.ts';
import { readSettings, seedFrom, wholeNumber, type SettingFlags } from '../judge/settings.ts';
import { PlainError } from '../lib/plain-error.ts';

const MAX_JOBS = 32;

export interface LeagueFlags extends SettingFlags, FileFlags {
  jobs: string;
  bothSides?: boolean;
  format?: string[];
}

function readFormats(settings: string[], commands: string[]): Map<string, StateFormat> {
  return new Map(
    settings.map((setting) => {
      const [, command = '', word] = /^(.*)=(.*)$/s.exec(setting) ?? [];
      const format = STATE_FORMATS.find((each) => each === word);
      if (format && commands.includes(command)) return [command, format];
      throw new PlainError(
        `--format needs one of the bots and then =standard or =classic, not ${quote(setting)}.`,
      );
    }),
  );
}

/** The shortest name that tells a bot from the others. */
function nameOf(command: string, index: number, commands: string[]): string {
  const short = (each: string): string => (isFile(each) ? basename(each) : each);
  const others = commands.toSpliced(index, 1);
  if (others.includes(command)) return `${short(command)} #${index + 1}`;
  return others.map(short).includes(short(command)) ? command : short(command);
}

function playersOf(commands: string[], { format = [] }: LeagueFlags): Player[] {
  if (commands.length < 2) throw new PlainError('A league needs at least two bots.');
  if (commands.some((command) => !command.trim())) {
    throw new PlainError('A bot is an executable or a command line, and cannot be blank.');
  }
  const formats = readFormats(format, commands);
  return commands.map((command, index) => ({
    name: nameOf(command, index, commands),
    command,
    format: formats.get(command),
  }));
}

/** With --both-sides, the second match has the seed of the first, so only the sides differ. */
function specsOf(players: Player[], settings: Settings, { bothSides }: LeagueFlags): MatchSpec[] {
  const first = pairsOf(players).map((pair, index): MatchSpec => {
    return { ...settings, id: newId(), players: pair, seed: seedFrom(`${settings.seed} ${index}`) };
  });
  const returnMatch = (spec: MatchSpec): MatchSpec => {
    const [left, right] = spec.players;
    return { ...spec, id: newId(), players: [right, left] };
  };
  return bothSides ? [...first, ...first.map(returnMatch)] : first;
}

async function play(
  spec: MatchSpec,
  progress: LeagueProgress,
  files: LeagueFiles,
): Promise<PlayedMatch> {
  const allTicks = spec.rules.values.seconds * TICKS_PER_SECOND;
  const stderr = bySeat(() => new StderrTail());
  const players = bySeat((seat): Player => {
    return { ...spec.players[seat], onStderr: (text) => stderr[seat].add(text) };
  });
  let ticks = 0;
  const result = await judgeMatch(
    { ...spec, players },
    { onTick: () => progress.advance(spec.id, Math.min(1, ++ticks / allTicks)) },
  );
  const title = showInvisible(players.map(({ name }) => name).join(' vs '));
  progress.finish(spec.id, `${title}: ${resultText(spec, result)}`);
  files.writeMatch(spec, result, stderr);
  return { players: spec.players, outcome: result.outcome, faults: result.faults };
}

export async function league(commands: string[], flags: LeagueFlags): Promise<void> {
  const settings = readSettings(flags);
  const jobs = wholeNumber('--jobs', flags.jobs, 1, MAX_JOBS);
  const players = playersOf(commands, flags);
  const specs = specsOf(players, settings, flags);
  const files = new LeagueFiles(flags, specs);
  exitOnSignals();

  console.log(`${players.length} bots, ${flags.rules} rules, seed ${settings.seed}`);
  const progress = new LeagueProgress(specs.length);
  const played: PlayedMatch[] = [];
  // The workers share one iterator, so each takes the next match that nobody has.
  const unplayed = specs.values();
  const work = async (): Promise<void> => {
    for (const spec of unplayed) played.push(await play(spec, progress, files));
  };
  await Promise.all(Array.from({ length: jobs }, work));
  const table = tableOf(players, played);
  console.log(`\n${tableText(table)}`);
  files.writeTable(tableCsv(table));
}
