import { printParseErrorCode, visit } from 'jsonc-parser';
import { fail, succeed, type Result } from '../engine/result.ts';
import { lineAt } from './lines.ts';
import { quote } from './quote.ts';

/** Far more than any of Muster's files has. Millions of levels would take a gigabyte to parse. */
const MAX_DEPTH = 200;

const CAUSES: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  PropertyNameExpected: 'expected a field name in double quotes',
  ValueExpected: 'expected a value',
  ColonExpected: 'expected a colon',
  CommaExpected: 'expected a comma',
  CloseBraceExpected: "expected '}'",
  CloseBracketExpected: "expected ']'",
  EndOfFileExpected: 'expected the end of the text',
  InvalidCommentToken: 'JSON has no comments',
  InvalidSymbol: 'expected a number, punctuation or text in double quotes',
  UnexpectedEndOfString: 'a closing quotation mark is missing',
  UnexpectedEndOfNumber: 'a number is cut short',
  InvalidUnicode: '\\u needs four hexadecimal digits',
  InvalidEscapeCharacter: 'a backslash must be doubled',
  InvalidCharacter: 'a tab or another control character must be escaped',
};

/** Thrown to stop the parser, which would otherwise continue after an error. */
class JsonSyntaxError extends Error {}

/** `JSON.parse` words its errors differently in each engine, and often gives no position. */
function throwFirstSyntaxError(text: string): void {
  const stop = (offset: number, cause: string): never => {
    throw new JsonSyntaxError(`not valid JSON on line ${lineAt(text, offset)}: ${cause}`);
  };
  let depth = 0;
  const enter = (offset: number): void => {
    if (++depth > MAX_DEPTH) stop(offset, `it is nested more than ${MAX_DEPTH} deep`);
  };
  const leave = (): void => void (depth -= 1);
  visit(
    text,
    {
      ...{ onArrayBegin: enter, onObjectBegin: enter, onArrayEnd: leave, onObjectEnd: leave },
      onError: (code, offset, length) => {
        const cause = CAUSES[printParseErrorCode(code)] ?? 'unexpected text';
        if (offset >= text.length) stop(text.trimEnd().length, `${cause}, but the text ends`);
        stop(offset, `${cause}, at ${quote(text.slice(offset, offset + length))}`);
      },
    },
    { disallowComments: true },
  );
}

export function parseJson(text: string): Result<unknown> {
  if (text.trim() === '') return fail('ERR_BAD_REQUEST', 'it is empty, where JSON was expected');
  try {
    throwFirstSyntaxError(text);
    return succeed(JSON.parse(text));
  } catch (error) {
    return fail(
      'ERR_BAD_REQUEST',
      error instanceof JsonSyntaxError ? error.message : 'not valid JSON',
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
