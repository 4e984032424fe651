import { at } from '../../engine/at.ts';
import type { Rng } from '../../engine/rng.ts';

/** In the order of their numbers in the text form. */
export const ROLES = ['Rotator', 'Decoder', 'Invertor'] as const;
export type Role = (typeof ROLES)[number];

export type Task =
  | { role: 'Rotator'; size: number }
  | { role: 'Decoder'; code: string }
  | { role: 'Invertor'; items: string[] };

function* rotatedMatrix(size: number): Generator<string> {
  for (let row = 1; row <= size; row++) {
    if (row > 1) yield '\n';
    for (let source = size; source >= 1; source--) yield `${source}${row}${source > 1 ? ' ' : ''}`;
  }
}

/** Short terms go first, or one huge term would be copied by every addition after it. */
const decoded = (code: string): bigint =>
  code
    .split('_')
    .sort((a, b) => a.length - b.length)
    .reduce((sum, term) => sum + BigInt(term), 0n);

const inverted = (items: string[]): string[] =>
  items.length % 2 === 0 ? items.map((_, index) => at(items, index ^ 1)) : [...items].reverse();

/** In pieces, since a matrix can be larger than any string. */
export function resultPieces(task: Task): Iterable<string> {
  switch (task.role) {
    case 'Rotator':
      return rotatedMatrix(task.size);
    case 'Decoder':
      return [String(decoded(task.code))];
    case 'Invertor':
      return [inverted(task.items).join(' ')];
  }
}

export const resultOf = (task: Task): string => [...resultPieces(task)].join('');

export function inputOf(task: Task): string {
  if (task.role === 'Rotator') return String(task.size);
  return task.role === 'Decoder' ? task.code : task.items.join(' ');
}

export function drawTask(role: Role, rng: Rng): Task {
  const numbers = (count: number, max: number): string[] =>
    Array.from({ length: count }, () => String(rng.int(0, max)));
  if (role === 'Rotator') return { role, size: rng.int(2, 4) };
  return role === 'Decoder'
    ? { role, code: numbers(rng.int(3, 5), 99).join('_') }
    : { role, items: numbers(rng.int(4, 7), 9) };
}
