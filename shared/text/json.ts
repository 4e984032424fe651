import { printParseErrorCode, visit } from 'jsonc-parser';
import { fail, succeed, type Result } from '../engine/result.ts';
import { lineAt } from './lines.ts';
import { message, type Message } from './message.ts';
import { quote } from './quote.ts';

/** Far more than any of Muster's files has. Millions of levels would take a gigabyte to parse. */
const MAX_DEPTH = 200;

const expected = (mark: string): Message =>
  message('json.expectedMark', 'expected {mark}', { mark: quote(mark) });

const CAUSES: Partial<Record<ReturnType<typeof printParseErrorCode>, Message>> = {
  PropertyNameExpected: message('json.expectedName', 'expected a field name in double quotes'),
  ValueExpected: message('json.expectedValue', 'expected a value'),
  ColonExpected: message('json.expectedColon', 'expected a colon'),
  CommaExpected: message('json.expectedComma', 'expected a comma'),
  CloseBraceExpected: expected('}'),
  CloseBracketExpected: expected(']'),
  EndOfFileExpected: message('json.expectedEnd', 'expected the end of the text'),
  InvalidCommentToken: message('json.comment', 'JSON has no comments'),
  InvalidSymbol: message('json.symbol', 'expected a number, punctuation or text in double quotes'),
  UnexpectedEndOfString: message('json.openString', 'a closing quotation mark is missing'),
  UnexpectedEndOfNumber: message('json.shortNumber', 'a number is cut short'),
  InvalidUnicode: message('json.unicode', '{escape} needs four hexadecimal digits', {
    escape: '\\u',
  }),
  InvalidEscapeCharacter: message('json.backslash', 'a backslash must be doubled'),
  InvalidCharacter: message('json.control', 'a tab or another control character must be escaped'),
};

/** Thrown to stop the parser, which would otherwise continue after an error. */
class JsonSyntaxError extends Error {
  constructor(readonly text: Message) {
    super(text.message);
  }
}

/** `JSON.parse` words its errors differently in each engine, and often gives no position. */
function throwFirstSyntaxError(text: string): void {
  let depth = 0;
  const enter = (offset: number): void => {
    if (++depth <= MAX_DEPTH) return;
    throw new JsonSyntaxError(
      message('json.tooDeep', 'not valid JSON on line {line}: it is nested more than {max} deep', {
        line: lineAt(text, offset),
        max: MAX_DEPTH,
      }),
    );
  };
  const leave = (): void => void (depth -= 1);
  visit(
    text,
    {
      ...{ onArrayBegin: enter, onObjectBegin: enter, onArrayEnd: leave, onObjectEnd: leave },
      onError: (code, offset, length) => {
        const cause =
          CAUSES[printParseErrorCode(code)] ?? message('json.unexpected', 'unexpected text');
        throw new JsonSyntaxError(
          offset >= text.length
            ? message(
                'json.endsEarly',
                'not valid JSON on line {line}: {cause}, but the text ends',
                { line: lineAt(text, text.trimEnd().length), cause },
              )
            : message('json.wrongAt', 'not valid JSON on line {line}: {cause}, at {text}', {
                line: lineAt(text, offset),
                cause,
                text: quote(text.slice(offset, offset + length)),
              }),
        );
      },
    },
    { disallowComments: true },
  );
}

export function parseJson(text: string): Result<unknown> {
  if (text.trim() === '') {
    return fail('ERR_BAD_REQUEST', message('json.empty', 'it is empty, where JSON was expected'));
  }
  try {
    throwFirstSyntaxError(text);
    return succeed(JSON.parse(text));
  } catch (error) {
    return fail(
      'ERR_BAD_REQUEST',
      error instanceof JsonSyntaxError ? error.text : message('json.invalid', 'not valid JSON'),
    );
  }
}

/** Counts the fields and list entries at every depth, and stops once there are too many. */
export function hasMoreValuesThan(limit: number, json: unknown): boolean {
  const values = [json];
  for (const value of values) {
    if (typeof value !== 'object' || value === null) continue;
    const children: unknown[] = Array.isArray(value) ? value : Object.values(value);
    if (values.length - 1 + children.length > limit) return true;
    for (const child of children) values.push(child);
  }
  return false;
}
