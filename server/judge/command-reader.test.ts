import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CommandReader, MAX_TICK_BYTES } from './command-reader.ts';

const brief = ({ kind, deployment }) => (deployment ? Object.values(deployment).join(' ') : kind);

/** Each tick is a text or a list of chunks. */
function read(...ticks) {
  const reader = new CommandReader();
  return ticks.map((chunks) =>
    [...[chunks].flat().flatMap((chunk) => reader.push(chunk)), ...reader.endTick()].map(brief),
  );
}

test.each([
  ['several deployments', '1 5 3 4\n1 C 6 7 1 2 8 9\n0\n', ['5 3 4', 'C 6 7', '2 8 9', 'end']],
  ['any whitespace', ' 1\t5\r\n3\n4\r\n', ['5 3 4']],
  ['19 for C', '1 19 3 4\n', ['C 3 4']],
  ['a cell off the map', '1 5 -3 400\n', ['5 -3 400']],
  ['an unknown card', '1 X 3 4\n1 5 3 4\n', ['deploy', '5 3 4']],
  ['a 0', '0\n1 5 3 4\n', ['end']],
  ['another number', '2\n1 5 3 4\n', ['unknown']],
  ['a word', 'hello\n1 5 3 4\n', ['junk']],
  ['a word for a row', '1 5 x 4\n1 5 3 4\n', ['junk']],
  ['a short line', '1 5 3\n', []],
  ['whole commands without a newline', '1 5 3 4 0', ['5 3 4', 'end']],
])('reads %s, and the next tick starts afresh', (_, text, commands) => {
  expect(read(text, '1 6 1 1\n')).toEqual([commands, ['6 1 1']]);
});

test('holds an unfinished line, even behind a 0', () => {
  expect(read('0\n1 5 3 1', '', '2\n')).toEqual([['end'], [], ['5 3 12']]);
});

test('keeps 4 KiB of a tick, and never reads the rest of a line that it cut', () => {
  const [flood, next] = read(`${'1 5 3 4\n'.repeat(1000)}1 5 `, '1 7 7 7\n1 6 1 1\n');
  expect([flood.length, next]).toEqual([MAX_TICK_BYTES / 8, ['6 1 1']]);
  expect(read('x'.repeat(3000), 'x'.repeat(3000), '\n1 6 1 1\n')).toEqual([[], [], ['6 1 1']]);
});

test('any bytes give the same commands in any chunking, and no more than fit in 4 KiB', () => {
  const piece = fc.oneof(
    fc.constantFrom('1 5 3 4\n', '1 19 3 ', '1', '0', ' ', '\n', '1 2 3 4\n'.repeat(300)),
    fc.uint8Array().map((bytes) => Buffer.from(bytes).toString('latin1')),
  );
  const tick = fc.tuple(fc.array(piece), fc.array(fc.nat(5000)));
  let deployments = 0;
  fc.assert(
    fc.property(fc.array(tick, { maxLength: 5 }), (ticks) => {
      const whole = ticks.map(([pieces]) => pieces.join(''));
      const chunked = ticks.map(([, cuts], index) => {
        const text = whole[index];
        const starts = [0, ...cuts.map((cut) => cut % (text.length + 1)).sort((a, b) => a - b)];
        return starts.map((start, next) => text.slice(start, starts[next + 1]));
      });
      const commands = read(...whole);
      deployments += commands.flat().filter((command) => command === '5 3 4').length;
      expect(read(...chunked)).toEqual(commands);
      expect(commands.every(({ length }) => length <= MAX_TICK_BYTES / 8 + 1)).toBe(true);
    }),
  );
  expect(deployments).toBeGreaterThan(0);
});
