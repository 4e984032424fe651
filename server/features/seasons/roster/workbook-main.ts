// A program: reads an XLSX file from standard input, and prints a `Result` with its roster as JSON.
import { buffer } from 'node:stream/consumers';
import { succeed } from '../../../../shared/engine/result.ts';
import { RequestError } from '../../../lib/request-error.ts';
import { readWorkbook } from './read-workbook.ts';

const result = await readWorkbook(await buffer(process.stdin)).then(succeed, (error: unknown) => {
  if (error instanceof RequestError) return { ok: false, error: error.info };
  throw error;
});
process.stdout.write(JSON.stringify(result));
