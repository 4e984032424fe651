import { fail, succeed, type Result } from '../engine/result.ts';
import { showInvisible } from './quote.ts';

export function parseJson(text: string): Result<unknown> {
  if (text.trim() === '') return fail('ERR_BAD_REQUEST', 'it is empty, where JSON was expected');
  try {
    return succeed(JSON.parse(text));
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    const position = /position (\d+)/.exec(cause)?.[1];
    const line = position ? ` on line ${text.slice(0, Number(position)).split('\n').length}` : '';
    return fail('ERR_BAD_REQUEST', `not valid JSON${line}: ${showInvisible(cause)}`);
  }
}
