import { fail, succeed, type Result } from '../../../engine/result.ts';
import { forPrograms } from '../../../text/message.ts';
import { quote } from '../../../text/quote.ts';
import { ROLES, type Role, type Task } from '../tasks.ts';
import { ReadError, WordReader } from './word-reader.ts';

export type BigPoint = [x: bigint, y: bigint];

export interface Character<Kind = Role | 'Impostor'> {
  name: string;
  colour: string;
  hat: string;
  route: BigPoint[];
  role: Kind;
}

export interface Run {
  name: string;
  killRange: bigint;
  crew: Character<Role>[];
  impostor: Character;
  /** The crew's tasks in each cycle. They are read again as needed, since a run may be long. */
  cycles(): Iterable<Task[]>;
  /** A warning if text was left over, which may mean that a count is wrong. */
  notes: string[];
}

const ALL_ROLES = [...ROLES, 'Impostor'] as const;

/** Reading and printing a number take more than linear time, and millions of digits take seconds. */
const MAX_DIGITS = 100_000;

const anyWord = (word: string): string => word;

const isInteger = (word: string): boolean => /^[+-]?\d+$/.test(word);

function asPoint(word: string): BigPoint | undefined {
  const [, x, y] = /^\(([+-]?\d+),([+-]?\d+)\)$/.exec(word) ?? [];
  return x && y ? [BigInt(x), BigInt(y)] : undefined;
}

function longestNumberIn(word: string): number {
  let longest = 0;
  for (const [digits] of word.matchAll(/\d+/g)) longest = Math.max(longest, digits.length);
  return longest;
}

const takeCount = (words: WordReader, wanted: () => string, least = 0): number =>
  words.take(
    () => `${wanted()} (a whole number from ${least}, of at most 15 digits)`,
    (word) => (/^\+?\d{1,15}$/.test(word) && Number(word) >= least ? Number(word) : undefined),
  );

/** For a word that holds numbers of any size. */
const takeNumeric = <Value>(
  words: WordReader,
  wanted: () => string,
  read: (word: string) => Value | undefined,
): Value =>
  words.take(wanted, (word) => {
    const isTooLong = word.length > MAX_DIGITS && longestNumberIn(word) > MAX_DIGITS;
    return isTooLong
      ? words.refuse(`a number has at most ${MAX_DIGITS} digits, and one in ${wanted()} has more`)
      : read(word);
  });

/** Does not preallocate, so that a huge count in a short text costs nothing. */
function takeList<Value>(count: number, take: (number: number) => Value): Value[] {
  const list: Value[] = [];
  while (list.length < count) list.push(take(list.length + 1));
  return list;
}

function takeCharacter<Kind extends Character['role']>(
  words: WordReader,
  title: string,
  roles: readonly Kind[],
): Character<Kind> {
  const name = words.take(() => `the name of ${title}`, anyWord);
  const who = (): string => `${title} ${quote(name)}`;
  const colour = words.take(() => `the colour of ${who()}`, anyWord);
  const hat = words.take(() => `the hat of ${who()}`, anyWord);
  const count = takeCount(words, () => `the point count of ${who()}`, 1);
  const route = takeList(count, (number) =>
    takeNumeric(
      words,
      () => `point ${number} of ${who()} (such as (2,-1), without spaces)`,
      asPoint,
    ),
  );
  const role = words.take(
    () => `the role of ${who()} (${roles.join(', ')})`,
    (word) =>
      roles.find((each) =>
        [each.toLowerCase(), String(ALL_ROLES.indexOf(each))].includes(word.toLowerCase()),
      ),
  );
  return { name, colour, hat, route, role };
}

function takeTask(words: WordReader, { name, role }: Character<Role>, cycle: number): Task {
  const whose = (): string => `of ${role} ${quote(name)} in cycle ${cycle}`;
  if (role === 'Rotator') return { role, size: takeCount(words, () => `the size ${whose()}`) };
  if (role === 'Decoder') {
    const code = takeNumeric(
      words,
      () => `the string ${whose()} (such as 12_-5_30)`,
      (word) => (word.split('_').every(isInteger) ? word : undefined),
    );
    return { role, code };
  }
  const length = takeCount(words, () => `the length ${whose()}`);
  const items = takeList(length, (number) =>
    words.take(() => `item ${number} ${whose()}`, anyWord),
  );
  return { role, items };
}

function takeRun(words: WordReader): Run {
  const name = words.take(() => 'the name of the game', anyWord);
  const killRange = takeNumeric(
    words,
    () => 'the kill range (a whole number from 0)',
    (word) => (/^\+?\d+$/.test(word) ? BigInt(word) : undefined),
  );
  const crewSize = takeCount(words, () => 'the crew count');
  const crew = takeList(crewSize, (number) => takeCharacter(words, `crewmate ${number}`, ROLES));
  const impostor = takeCharacter(words, 'the impostor', ['Impostor']);
  const cycleCount = words.isAtEnd() ? 0 : takeCount(words, () => 'the cycle count');
  const firstTask = words.fork();

  // Every task is checked now, so that a bad text prints nothing. No crew means no tasks.
  for (let cycle = 1; crewSize > 0 && cycle <= cycleCount; cycle++) {
    for (const crewmate of crew) takeTask(words, crewmate, cycle);
  }
  const notes = words.noteOnRest(
    cycleCount === 0 ? 'a cycle count of 0' : `cycle ${cycleCount}, the last`,
  );

  function* cycles(): Generator<Task[]> {
    const again = firstTask.fork();
    for (let cycle = 1; cycle <= cycleCount; cycle++) {
      yield crew.map((crewmate) => takeTask(again, crewmate, cycle));
    }
  }
  return { name, killRange, crew, impostor, cycles, notes };
}

export function readRun(text: string): Result<Run> {
  try {
    return succeed(takeRun(new WordReader(text)));
  } catch (error) {
    if (error instanceof ReadError) return fail('ERR_BAD_REQUEST', forPrograms(error.message));
    throw error;
  }
}
