import { mkdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { EDITIONS, TICKS_PER_SECOND } from '../../shared/games/towers/rules.ts';
import { quote, showInvisible } from '../../shared/text/quote.ts';
import { newId } from '../ids.ts';
import { resultText } from '../judge/commentary.ts';
import { LeagueProgress } from '../judge/league-progress.ts';
import { pairsOf, tableText, type Played } from '../judge/league-table.ts';
import { checkLogFile, writeLogFile, writeOrStop } from '../judge/log-file.ts';
import { judgeMatch, type Entrant, type Fixture } from '../judge/match.ts';
import { exitOnSignals } from '../judge/process-group.ts';
import { isFile } from '../judge/program.ts';
import type { StateFormat } from '../judge/state.ts';
import { readTerms, seedFrom, wholeNumber, type TermFlags } from '../judge/terms.ts';
import { PlainError } from '../plain-error.ts';

const MAX_JOBS = 32;

export interface LeagueFlags extends TermFlags {
  jobs: string;
  logs?: string;
  format?: string[];
}

function readFormats(settings: string[], commands: string[]): Map<string, StateFormat> {
  return new Map(
    settings.map((setting) => {
      const [, command = '', word] = /^(.*)=(.*)$/s.exec(setting) ?? [];
      const format = EDITIONS.find((edition) => edition === word);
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
    onStderr: () => undefined,
  }));
}

function logFilesIn(folder: string, fixtures: Fixture[]): string[] {
  writeOrStop(folder, () => mkdirSync(folder, { recursive: true }));
  const files = fixtures.map(({ entrants }, index) => {
    const number = String(index + 1).padStart(String(fixtures.length).length, '0');
    const names = entrants.map(({ name }) => name.replace(/[^\w.]+/g, '_').slice(-40));
    return join(folder, `${number}-${names.join('-vs-')}.json`);
  });
  files.forEach(checkLogFile);
  return files;
}

export async function league(commands: string[], flags: LeagueFlags): Promise<void> {
  const terms = readTerms(flags);
  const jobs = wholeNumber('--jobs', flags.jobs, 1, MAX_JOBS);
  const entrants = entrantsOf(commands, flags);
  const fixtures = pairsOf(entrants).map((pair, index): Fixture => {
    return { ...terms, id: newId(), entrants: pair, seed: seedFrom(`${terms.seed} ${index}`) };
  });
  const logFiles = flags.logs === undefined ? [] : logFilesIn(flags.logs, fixtures);
  exitOnSignals();

  console.log(`${entrants.length} bots, ${terms.rules.values.edition} rules, seed ${terms.seed}`);
  const progress = new LeagueProgress(fixtures.length);
  const allTicks = terms.rules.values.seconds * TICKS_PER_SECOND;
  const played: Played[] = [];
  // The workers share one iterator, so each takes the next match that nobody has.
  const unplayed = fixtures.entries();
  const work = async (): Promise<void> => {
    for (const [index, fixture] of unplayed) {
      const judgement = await judgeMatch(fixture, {
        onTick: ({ after }) => progress.advance(fixture.id, 1 - after.countdown / allTicks),
      });
      const { outcome, faults } = judgement;
      played.push({ entrants: fixture.entrants, outcome, faults });
      const title = showInvisible(fixture.entrants.map(({ name }) => name).join(' vs '));
      progress.finish(fixture.id, `${title}: ${resultText(fixture, judgement)}`);
      const file = logFiles[index];
      if (file !== undefined) writeLogFile(file, fixture, judgement);
    }
  };
  await Promise.all(Array.from({ length: jobs }, work));
  console.log(`\n${tableText(entrants, played)}`);
}
