import { fail, succeed, type ErrorInfo, type Result } from '../../engine/result.ts';
import { countCharacters, hasUnsafeCharacter, hasVisibleCharacter } from '../../text/characters.ts';
import { forPrograms, message } from '../../text/message.ts';
import { quote } from '../../text/quote.ts';
import {
  CLASSES,
  MAX_NAME_LENGTH,
  MAX_TRAIT_LENGTH,
  STAT_POINTS,
  STATS,
  TEMPERAMENTS,
  type FighterClass,
  type Rules,
  type Stats,
  type Temperament,
} from './rules.ts';

export interface Loadout {
  /** Empty if none was given, like `trait`. */
  name: string;
  trait: string;
  class: FighterClass;
  /** Required under duel rules and absent under classic ones, like `stats`. */
  temperament?: Temperament;
  stats?: Stats;
}

export const NO_STATS: Stats = { vitality: 0, might: 0, agility: 0 };

export const pointsIn = ({ vitality, might, agility }: Stats): number => vitality + might + agility;

const CLASSIC_FIELDS = ['name', 'trait', 'class'];
const FIELDS = { classic: CLASSIC_FIELDS, duel: [...CLASSIC_FIELDS, 'temperament', 'stats'] };

function readFields(
  raw: unknown,
  what: string,
  fields: readonly string[],
): Result<Record<string, unknown>> {
  const shape = `{ ${fields.join(', ')} }`;
  if (typeof raw !== 'object' || raw === null || Array.isArray(raw)) {
    return fail('ERR_BAD_REQUEST', forPrograms(`${what} must be ${shape}`));
  }
  const unknown = Object.keys(raw).find((field) => !fields.includes(field));
  return unknown === undefined
    ? succeed(raw as Record<string, unknown>)
    : fail(
        'ERR_BAD_REQUEST',
        forPrograms(`unknown field ${quote(unknown)}; ${what} must be ${shape}`),
      );
}

const TEXTS = {
  name: {
    max: MAX_NAME_LENGTH,
    tooLong: (max: number) =>
      message('arena.longName', 'the name is longer than {max} characters', { max }),
    unsafe: (text: string) =>
      message('arena.unsafeName', 'the name {text} has a control character', { text }),
  },
  trait: {
    max: MAX_TRAIT_LENGTH,
    tooLong: (max: number) =>
      message('arena.longTrait', 'the trait is longer than {max} characters', { max }),
    unsafe: (text: string) =>
      message('arena.unsafeTrait', 'the trait {text} has a control character', { text }),
  },
};

function readText(raw: unknown, what: keyof typeof TEXTS): Result<string> {
  if (raw === undefined) return succeed('');
  if (typeof raw !== 'string')
    return fail('ERR_BAD_REQUEST', forPrograms(`a ${what} must be text`));
  const { max, tooLong, unsafe } = TEXTS[what];
  const text = raw.trim();
  if (countCharacters(text) > max) return fail('ERR_BAD_REQUEST', tooLong(max));
  return hasUnsafeCharacter(text)
    ? fail('ERR_BAD_REQUEST', unsafe(quote(text)))
    : succeed(hasVisibleCharacter(text) ? text : '');
}

function readChoice<Option extends string>(
  raw: unknown,
  what: string,
  options: readonly Option[],
  code: ErrorInfo['code'],
): Result<Option> {
  const option = options.find((each) => each === raw);
  if (option) return succeed(option);
  const cause =
    typeof raw === 'string' ? `there is no ${what} ${quote(raw)}` : `a fighter needs a ${what}`;
  return fail(code, forPrograms(`${cause}; choose from ${options.join(', ')}`));
}

function readStats(raw: unknown): Result<Stats> {
  const fields = readFields(raw, 'stats', STATS);
  if (!fields.ok) return fields;
  const stats = { ...NO_STATS };
  for (const stat of STATS) {
    const { [stat]: points = 0 } = fields.value;
    const isWhole = typeof points === 'number' && Number.isInteger(points);
    if (!isWhole || points < 0 || points > STAT_POINTS) {
      return fail(
        'ERR_STAT_POINTS',
        forPrograms(`${stat} must be a whole number from 0 to ${STAT_POINTS}`),
      );
    }
    stats[stat] += points;
  }
  const spent = pointsIn(stats);
  return spent === STAT_POINTS
    ? succeed(stats)
    : fail(
        'ERR_STAT_POINTS',
        message('arena.statPoints', 'spend exactly {points} stat points, not {spent}', {
          points: STAT_POINTS,
          spent,
        }),
      );
}

export function parseLoadout(raw: unknown, { edition }: Rules): Result<Loadout> {
  const fields = readFields(raw, `a ${edition} fighter`, FIELDS[edition]);
  if (!fields.ok) return fields;
  const given = fields.value;
  const name = readText(given.name, 'name');
  if (!name.ok) return name;
  const trait = readText(given.trait, 'trait');
  if (!trait.ok) return trait;
  const fighterClass = readChoice(given.class, 'class', CLASSES, 'ERR_CLASS');
  if (!fighterClass.ok) return fighterClass;
  const basics = { name: name.value, trait: trait.value, class: fighterClass.value };
  if (edition === 'classic') return succeed(basics);

  const temperament = readChoice(given.temperament, 'temperament', TEMPERAMENTS, 'ERR_TEMPERAMENT');
  if (!temperament.ok) return temperament;
  const stats = readStats(given.stats);
  return stats.ok
    ? succeed({ ...basics, temperament: temperament.value, stats: stats.value })
    : stats;
}
