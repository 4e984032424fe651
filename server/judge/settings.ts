import { createHash } from 'node:crypto';
import { resolveRules, type ResolvedRules } from '../../shared/engine/catalogue.ts';
import { SEED_PATTERN } from '../../shared/engine/rng.ts';
import { towers } from '../../shared/games/towers/game.ts';
import { MAX_SECONDS, MIN_SECONDS, TICK_MS, type Rules } from '../../shared/games/towers/rules.ts';
import { quote } from '../../shared/text/quote.ts';
import { newSeed } from '../lib/ids.ts';
import { PlainError } from '../lib/plain-error.ts';
import type { Settings } from './match.ts';

const MIN_TICK_MS = 10;

export interface SettingFlags {
  rules: string;
  tickMs: string;
  seconds?: string;
  seed?: string;
}

export function wholeNumber(flag: string, text: string, min: number, max: number): number {
  if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
  throw new PlainError(`${flag} needs a whole number from ${min} to ${max}, not ${quote(text)}.`);
}

/** A valid seed is used as it is, and any other text is hashed into one. */
export const seedFrom = (text: string): string =>
  SEED_PATTERN.test(text) ? text : createHash('sha256').update(text).digest('hex').slice(0, 32);

export function readSettings({ rules: preset, tickMs, seconds, seed }: SettingFlags): Settings {
  const clock =
    seconds === undefined
      ? {}
      : { seconds: wholeNumber('--seconds', seconds, MIN_SECONDS, MAX_SECONDS) };
  const rules = resolveRules(towers, { preset, ...clock });
  if (!rules.ok) throw new PlainError(`--rules: ${rules.error.message}.`);
  return {
    rules: rules.value as ResolvedRules<Rules>,
    tickMs: wholeNumber('--tick-ms', tickMs, MIN_TICK_MS, TICK_MS),
    seed: seed === undefined ? newSeed() : seedFrom(seed),
  };
}
