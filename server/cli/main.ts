#!/usr/bin/env node
import { Command, Option } from 'commander';
import { BOT_LEVELS } from '../../shared/engine/game.ts';
import { STATE_FORMATS } from '../judge/state-format.ts';
import { VERSION } from '../lib/package.ts';
import { causeOf, codeOf, PlainError } from '../lib/plain-error.ts';
import type { JudgeFlags } from './judge.ts';
import type { LeagueFlags } from './league.ts';
import type { PlayFlags } from './play/flags.ts';
import { databaseOption, dataOption, serveOptions, type ServeFlags } from './serve-flags.ts';

// Each command loads its own code, so that `muster battle` never waits for the server's.
const program = new Command('muster')
  .description('A self-hosted battle server: build an army, send a link, watch the fight live.')
  .version(VERSION);

const serve = program
  .command('serve', { isDefault: true })
  .description('run the server (the default)')
  .allowExcessArguments()
  .action(async (flags: ServeFlags, { args: [word] }: Command) => {
    if (word !== undefined)
      throw new PlainError(`There is no command '${word}'. See muster --help.`);
    await (await import('./serve.ts')).serve(flags);
  });
for (const option of serveOptions) serve.addOption(option);

program
  .command('battle')
  .description('fight two armies and print the transcript')
  .usage('[options] [N] [FILE [FILE]]')
  .argument(
    '[N FILE FILE...]',
    'at most N rounds; both armies from stdin or one file, or a file each',
  )
  .option('--items <FILE>', 'use another item table (JSON)')
  .action(async (args: string[], flags: { items?: string }) => {
    await (await import('./battle.ts')).battle(args, flags.items);
  });

program
  .command('counter')
  .description('print an army that beats the given one')
  .argument('<FILE>', 'army text, or - for stdin')
  .option('--rules <NAME>', 'the rules that the answer must follow: classic or budget', 'classic')
  .action(async (file: string, flags: { rules: string }) => {
    await (await import('./counter.ts')).counter(file, flags.rules);
  });

program
  .command('impostor')
  .description('run a game of Impostor from its text format')
  .argument('[FILE]', 'the game and its cycles; the default is stdin')
  .action(async (file: string | undefined) => {
    await (await import('./impostor.ts')).impostor(file);
  });

program
  .command('verify')
  .description('run a replay file again and check its outcome')
  .argument('<FILE>', 'a replay file, or - for stdin')
  .action(async (file: string) => {
    await (await import('./verify.ts')).verify(file);
  });

const formatOption = (flag: string, whose: string): Option =>
  new Option(
    `${flag} <FORMAT>`,
    `the state format of ${whose}; the default follows the rules`,
  ).choices(STATE_FORMATS);

const judgingCommand = (name: string): Command =>
  program
    .command(name)
    .option('--rules <NAME>', 'a preset: standard, classic or fair', 'standard')
    .option('--tick-ms <N>', 'the length of a tick, from 10 to 100', '100')
    .option('--seconds <N>', 'the length of a match, from 10 to 300; the default is 180')
    .option('--seed <S>', 'any text; the default is random');

const TESTS = ['register', 'interact'];

judgingCommand('judge')
  .description('run a Towers match between two bot programs')
  .usage('[options] -1 NAME -2 NAME BOT1 BOT2')
  .argument('<BOT1>', 'an executable or a command line')
  .argument('[BOT2]', 'its opponent, which -r and -i do not need')
  .requiredOption('-1, --p1 <NAME>', 'the name of player 1')
  .requiredOption('-2, --p2 <NAME>', 'the name of player 2')
  .option('-m, --map', 'print the map every tick')
  .option('-e, --echo', "print player 1's commands")
  .option('-r, --register', "only test player 1's deck")
  .option('-i, --interact', 'only test that player 1 answers a state within a second')
  .addOption(formatOption('--p1-format', 'BOT1'))
  .addOption(formatOption('--p2-format', 'BOT2'))
  .addOption(new Option('--log <FILE>', 'write a replay file').conflicts(TESTS))
  .addOption(new Option('--render <URL>', 'post the match to this render server').conflicts(TESTS))
  .action(async (bot1: string, bot2: string | undefined, flags: JudgeFlags) => {
    await (await import('./judge.ts')).judge(bot1, bot2, flags);
  });

judgingCommand('league')
  .description('judge every pair of Towers bots and print the table')
  .argument('<BOT...>', 'executables or command lines')
  .option('--jobs <N>', 'how many matches run at a time', '1')
  .option('--both-sides', 'play each pair twice, once from each side')
  .option('--csv <FILE>', 'write the table to this file too')
  .option('--crash-logs <DIR>', 'keep the stderr of each bot that crashes or fails in this folder')
  .option('--logs <DIR>', 'write a replay file for each match into this folder')
  .option(
    '--format <BOT=FORMAT>',
    'give a bot the standard or the classic state format; may be repeated',
    (setting: string, earlier?: string[]) => [...(earlier ?? []), setting],
  )
  .action(async (bots: string[], flags: LeagueFlags) => {
    await (await import('./league.ts')).league(bots, flags);
  });

program
  .command('play')
  .description('play or watch a match in the terminal')
  .argument('<URL>', 'the link of a match or a tournament, or of the server for a quick match')
  .addOption(new Option('--army <FILE>', 'submit this army; - is stdin').conflicts('bot'))
  .option('--bot <COMMAND>', 'run this for each game and turn: it prints an army, or plays Towers')
  .addOption(formatOption('--format', 'a Towers bot').conflicts('army'))
  .option('--name <NAME>', 'the name of a new player')
  .option('--player <FILE>', 'save the player in this file, to keep their rating')
  .option('--game <ID>', 'the game of a quick match; the default is armies')
  .option('--rules <NAME>', 'the rules of a quick match; the default is the rated preset')
  .addOption(new Option('--best-of <N>', 'play a series of up to N games').choices(['1', '3', '5']))
  .addOption(new Option('--house <LEVEL>', 'play a house bot instead').choices(BOT_LEVELS))
  .action(async (link: string, flags: PlayFlags) => {
    await (await import('./play/play.ts')).play(link, flags);
  });

program
  .command('backup')
  .description('copy the database to a file, even while the server runs')
  .argument('<FILE>', 'a file that does not exist yet')
  .addOption(dataOption())
  .action(async (file: string, flags: { data: string }) => {
    (await import('./database.ts')).backupCommand(file, flags.data);
  });

program
  .command('restore')
  .description('put a backup into a data folder that has no database')
  .argument('<FILE>', 'made by muster backup')
  .addOption(dataOption())
  .action(async (file: string, flags: { data: string }) => {
    (await import('./database.ts')).restoreCommand(file, flags.data);
  });

program
  .command('copy')
  .description('copy a data folder into an empty PostgreSQL database')
  .addOption(dataOption())
  .addOption(databaseOption())
  .action(async (flags: { data: string; database?: string }) => {
    await (await import('./database.ts')).copyCommand(flags.data, flags.database);
  });

// A reader such as `head` may stop early, which is no error.
process.stdout.on('error', (error) => {
  if (codeOf(error) === 'EPIPE') return;
  console.error(`Cannot write the output: ${causeOf(error)}.`);
  process.exit(1);
});
// A server must keep running if its log's disk is full, and there is nowhere to report that.
process.stderr.on('error', () => undefined);

try {
  await program.parseAsync();
} catch (error) {
  // A failed system call is not a bug either, and only a bug gets a stack trace.
  const isSystemError = error instanceof Error && 'syscall' in error;
  if (!(error instanceof PlainError || isSystemError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
