import { mkdirSync, writeFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { SEATS, type BySeat } from '../../shared/engine/seat.ts';
import { quote } from '../../shared/text/quote.ts';
import { PlainError } from '../lib/plain-error.ts';
import { checkLogFile, writeLogFile, writeOrThrow } from './log-file.ts';
import type { MatchSpec, MatchResult } from './match.ts';
import { isFile } from './program.ts';

/** The end is kept, since that is where a program says why it crashed. */
const KEPT_STDERR_BYTES = 64 * 1024;

export interface FileFlags {
  logs?: string;
  crashLogs?: string;
  csv?: string;
}

/** The last of what a bot wrote to its stderr in one match. */
export class StderrTail {
  private text = '';

  add(text: string): void {
    this.text += text;
    if (this.text.length > 2 * KEPT_STDERR_BYTES) this.text = this.text.slice(-KEPT_STDERR_BYTES);
  }

  get bytes(): Buffer {
    return Buffer.from(this.text).subarray(-KEPT_STDERR_BYTES);
  }
}

/** Writes a league's files. All paths are checked first, so that a bad one fails early. */
export class LeagueFiles {
  constructor(
    private readonly flags: FileFlags,
    private readonly specs: MatchSpec[],
  ) {
    const { logs, crashLogs, csv } = flags;
    for (const folder of [logs, crashLogs]) {
      if (folder !== undefined) writeOrThrow(folder, () => mkdirSync(folder, { recursive: true }));
    }
    for (const spec of specs) {
      if (logs !== undefined) checkLogFile(this.pathOf(logs, spec, 'json'));
      if (crashLogs !== undefined) checkLogFile(this.pathOf(crashLogs, spec, 'p1.stderr'));
    }
    if (csv === undefined) return;
    // Someone who thinks that --csv takes no value has just passed their first bot as the file.
    if (isFile(csv) && extname(csv).toLowerCase() !== '.csv')
      throw new PlainError(`--csv would overwrite ${quote(csv)}, which is not a .csv file.`);
    checkLogFile(csv);
  }

  writeMatch(spec: MatchSpec, result: MatchResult, stderr: BySeat<StderrTail>): void {
    const { logs, crashLogs } = this.flags;
    if (logs !== undefined) writeLogFile(this.pathOf(logs, spec, 'json'), spec, result);
    if (crashLogs === undefined) return;
    for (const seat of SEATS.filter((each) => result.faults[each] !== null)) {
      const file = this.pathOf(crashLogs, spec, `p${seat + 1}.stderr`);
      writeOrThrow(file, () => writeFileSync(file, stderr[seat].bytes));
    }
  }

  writeTable(text: string): void {
    const { csv } = this.flags;
    if (csv !== undefined) writeOrThrow(csv, () => writeFileSync(csv, text));
  }

  private pathOf(folder: string, spec: MatchSpec, extension: string): string {
    const width = String(this.specs.length).length;
    const number = String(this.specs.indexOf(spec) + 1).padStart(width, '0');
    const names = spec.players.map(({ name }) => name.replace(/[^\w.]+/g, '_').slice(-40));
    return join(folder, `${number}-${names.join('-vs-')}.${extension}`);
  }
}
