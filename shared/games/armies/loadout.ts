import { z } from 'zod';
import { at } from '../../engine/at.ts';
import type { Result } from '../../engine/result.ts';
import { longList, validate } from '../../text/validate.ts';
import { checkArmy, type Army } from './army.ts';
import type { Rules } from './rules.ts';
import { readArmyText } from './text.ts';

const armyShape = z.strictObject(
  { units: longList(z.strictObject({ name: z.string(), items: longList(z.string()) })) },
  'an army is army text or { units: [{ name, items }] }',
);

export function parseLoadout(raw: unknown, rules: Rules): Result<Army> {
  if (typeof raw === 'string') {
    const text = readArmyText(raw, 1, rules);
    return text.ok ? checkArmy(at(text.value.armies, 0), rules) : text;
  }
  const army = validate(armyShape, raw);
  return army.ok ? checkArmy(army.value, rules) : army;
}
