import { basename } from 'node:path';
import { bySeat } from '../../shared/engine/seat.ts';
import { TICKS_PER_SECOND } from '../../shared/games/towers/rules.ts';
import { quote, showInvisible } from '../../shared/text/quote.ts';
import { newId } from '../lib/ids.ts';
import { resultText } from '../judge/commentary.ts';
import { LeagueFiles, StderrTail, type FileFlags } from '../judge/league-files.ts';
import { LeagueProgress } from '../judge/league-progress.ts';
import { pairsOf, tableCsv, tableOf, tableText, type Played } from '../judge/league-table.ts';
import { judgeMatch, type Entrant, type Fixture, type Terms } from '../judge/match.ts';
import { exitOnSignals } from '../judge/process-group.ts';
import { isFile } from '../judge/program.ts';
import { STATE_FORMATS, type StateFormat } from '../judge/state-format.ts';
import { readTerms, seedFrom, wholeNumber, type TermFlags } from '../judge/terms.ts';
import { PlainError } from '../lib/plain-error.ts';

const MAX_JOBS = 32;

export interface LeagueFlags extends TermFlags, FileFlags {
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

/** A bot is named by as little as tells it from the others. */
function nameOf(command: string, index: number, commands: string[]): string {
  const short = (each: string): string => (isFile(each) ? basename(each) : each);
  const others = commands.toSpliced(index, 1);
  if (others.includes(command)) return `${short(command)} #${index + 1}`;
  return others.map(short).includes(short(command)) ? command : short(command);
}

function entrantsOf(commands: string[], { format = [] }: LeagueFlags): Entrant[] {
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

/** A return match has the seed of the first, so that only the sides differ. */
function fixturesOf(entrants: Entrant[], terms: Terms, { bothSides }: LeagueFlags): Fixture[] {
  const first = pairsOf(entrants).map((pair, index): Fixture => {
    return { ...terms, id: newId(), entrants: pair, seed: seedFrom(`${terms.seed} ${index}`) };
  });
  const returnMatch = (fixture: Fixture): Fixture => {
    const [left, right] = fixture.entrants;
    return { ...fixture, id: newId(), entrants: [right, left] };
  };
  return bothSides ? [...first, ...first.map(returnMatch)] : first;
}

async function play(
  fixture: Fixture,
  progress: LeagueProgress,
  files: LeagueFiles,
): Promise<Played> {
  const allTicks = fixture.rules.values.seconds * TICKS_PER_SECOND;
  const stderr = bySeat(() => new StderrTail());
  const entrants = bySeat((seat): Entrant => {
    return { ...fixture.entrants[seat], onStderr: (text) => stderr[seat].add(text) };
  });
  let ticks = 0;
  const judgement = await judgeMatch(
    { ...fixture, entrants },
    { onTick: () => progress.advance(fixture.id, Math.min(1, ++ticks / allTicks)) },
  );
  const title = showInvisible(entrants.map(({ name }) => name).join(' vs '));
  progress.finish(fixture.id, `${title}: ${resultText(fixture, judgement)}`);
  files.writeMatch(fixture, judgement, stderr);
  return { entrants: fixture.entrants, outcome: judgement.outcome, faults: judgement.faults };
}

export async function league(commands: string[], flags: LeagueFlags): Promise<void> {
  const terms = readTerms(flags);
  const jobs = wholeNumber('--jobs', flags.jobs, 1, MAX_JOBS);
  const entrants = entrantsOf(commands, flags);
  const fixtures = fixturesOf(entrants, terms, flags);
  const files = new LeagueFiles(flags, fixtures);
  exitOnSignals();

  console.log(`${entrants.length} bots, ${flags.rules} rules, seed ${terms.seed}`);
  const progress = new LeagueProgress(fixtures.length);
  const played: Played[] = [];
  // The workers share one iterator, so each takes the next match that nobody has.
  const unplayed = fixtures.values();
  const work = async (): Promise<void> => {
    for (const fixture of unplayed) played.push(await play(fixture, progress, files));
  };
  await Promise.all(Array.from({ length: jobs }, work));
  const table = tableOf(entrants, played);
  console.log(`\n${tableText(table)}`);
  files.writeTable(tableCsv(table));
}
