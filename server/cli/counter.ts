import { at } from '../../shared/engine/at.ts';
import { PRESETS } from '../../shared/games/armies/rules.ts';
import { findCounter } from '../../shared/games/armies/search/counter.ts';
import { readArmyText, writeArmyText } from '../../shared/games/armies/text.ts';
import { quote } from '../../shared/text/quote.ts';
import { PlainError } from '../lib/plain-error.ts';
import { withFileName, readText, valueOrThrow } from './input.ts';

/** The rules restrict only the answer, so the given army may be over the budget. */
export async function counter(file: string, preset: string): Promise<void> {
  const rules = new Map(Object.entries(PRESETS)).get(preset);
  if (!rules) {
    throw new PlainError(
      `There are no rules ${quote(preset)}. Use ${Object.keys(PRESETS).join(' or ')}.`,
    );
  }
  const { armies, notes } = valueOrThrow(file, readArmyText(await readText(file), 1, rules));
  for (const note of notes) console.error(withFileName(file, note.message));
  const army = findCounter(at(armies, 0), rules);
  if (!army) throw new PlainError(`Found no army that beats this one under ${preset} rules.`);
  process.stdout.write(writeArmyText(army));
}
