import type { Army } from '../../shared/games/armies/army.ts';
import { CLASSIC, type Rules } from '../../shared/games/armies/rules.ts';
import { readArmyText } from '../../shared/games/armies/text.ts';
import { writeTranscript } from '../../shared/games/armies/transcript.ts';
import { PlainError } from '../lib/plain-error.ts';
import { withFileName, readText, STDIN, valueOrThrow } from './input.ts';

/** The format's graders expect these alone on stdout, and exit status 0. */
const GRADED_CODES = ['ERR_UNIT_COUNT', 'ERR_ITEM_COUNT', 'ERR_WRONG_ITEM', 'ERR_SLOTS'];

async function rulesFrom(itemsFile: string): Promise<Rules> {
  // Loaded late: the schema library would double the start-up time of an ordinary battle.
  const { readItemTable } = await import('../../shared/games/armies/item-table.ts');
  return { items: valueOrThrow(itemsFile, readItemTable(await readText(itemsFile))) };
}

export async function battle(args: string[], itemsFile?: string): Promise<void> {
  const hasRounds = /^\d+$/.test(args[0] ?? '');
  const files = args.slice(hasRounds ? 1 : 0);
  if (files.length > 2)
    throw new PlainError('Too many files. Use: muster battle [N] [FILE [FILE]]');
  if (files.length === 0) {
    files.push(STDIN);
    if (process.stdin.isTTY) console.error('Type two armies, then Ctrl+D (Ctrl+Z on Windows).');
  }
  const rules = itemsFile === undefined ? CLASSIC : await rulesFrom(itemsFile);

  const armies: Army[] = [];
  for (const file of files) {
    const read = readArmyText(await readText(file), files.length === 1 ? 2 : 1, rules);
    if (!read.ok && GRADED_CODES.includes(read.error.code)) {
      console.log(read.error.code);
      console.error(withFileName(file, read.error.message));
      return;
    }
    const text = valueOrThrow(file, read);
    for (const note of text.notes) console.error(withFileName(file, note.message));
    armies.push(...text.armies);
  }
  process.stdout.write(writeTranscript(armies, rules, hasRounds ? Number(args[0]) : Infinity));
}
