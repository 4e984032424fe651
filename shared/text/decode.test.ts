import { expect, test } from 'vitest';
import { refused, valueOf } from '../testing/results.ts';
import { decodeText } from './decode.ts';

// A name in a replay may really hold the replacement character.
const text = '1\r\n李Žofia😀\ufffd axe\r\n';
const utf16 = (value) => Buffer.from(value, 'utf16le');

test.each([
  ['UTF-8', Buffer.from(text)],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${text}`)],
  ['UTF-16 LE', utf16(`\ufeff${text}`)],
  ['UTF-16 BE', utf16(`\ufeff${text}`).swap16()],
  ['UTF-16 LE without a mark', utf16(text)],
  ['UTF-16 BE without a mark', utf16(text).swap16()],
])('reads %s', (_, bytes) => {
  expect(valueOf(decodeText(bytes))).toBe(text);
});

test.each(['A sword', '\ufeffA sword'])('reads UTF-16 that has no line break: %j', (line) => {
  expect(valueOf(decodeText(utf16(line)))).toBe('A sword');
  expect(valueOf(decodeText(utf16(line).swap16()))).toBe('A sword');
});

// One byte of each of these is zero, as if it were a Latin letter in the other byte order.
test.each(['一 sword', '😀 sword', 'Ā sword', '一 Ø \ufffd'])(
  'trusts the byte order mark before %j',
  (line) => {
    expect(valueOf(decodeText(utf16(`\ufeff${line}`)))).toBe(line);
    expect(valueOf(decodeText(utf16(`\ufeff${line}`).swap16()))).toBe(line);
  },
);

test.each([
  [
    'UTF-8 cut off inside an emoji',
    [0x41, 0xf0, 0x9f, 0x98, 0x20, 0x42],
    'line 1 is not valid UTF-8',
  ],
  ['UTF-16 with half an emoji', utf16('\ufeff1\nA\ud83d B'), 'line 2 is not valid UTF-16LE'],
  [
    'half an emoji where the mark overrules the detector',
    utf16('\ufeff一 sword\ud83d x').swap16(),
    'line 1 is not valid UTF-16BE',
  ],
])('refuses %s', (_, bytes, words) => {
  expect(decodeText(Buffer.from(bytes))).toEqual(refused('ERR_BAD_REQUEST', words));
});

test('keeps a replacement character that the file really contains', () => {
  expect(valueOf(decodeText(Buffer.from('Ren\ufffd axe')))).toBe('Ren\ufffd axe');
});

test('does not guess at a legacy code page', () => {
  expect(decodeText(Buffer.from('1\nRené axe', 'latin1'))).toEqual(
    refused('ERR_BAD_REQUEST', 'line 2 is not valid UTF-8'),
  );
});

test('refuses a binary file', () => {
  expect(decodeText(Buffer.from('PK\x03\x04\0\0'))).toEqual(
    refused('ERR_BAD_REQUEST', 'not a text file'),
  );
});
