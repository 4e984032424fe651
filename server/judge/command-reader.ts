import { CARD_CODES, type CardCode } from '../../shared/games/towers/cards.ts';
import type { Deployment } from '../../shared/games/towers/deploy.ts';
import { classicNumberOf } from './state.ts';

export const MAX_TICK_BYTES = 4096;

export type Command =
  /** In the bot's coordinates, which are mirrored for seat 1. Null if the card is unknown. */
  | { kind: 'deploy'; deployment: Deployment | null }
  | { kind: 'end' }
  /** A number other than 0 and 1. */
  | { kind: 'unknown' }
  | { kind: 'junk' };

const NUMBER = /^[+-]?\d+$/;
/** A line of complete commands that lacks only its newline. */
const WHOLE_COMMANDS = /^\s*(?:1(?:\s+\S+){3}\s+)*(?:0\s*)?$/;

const CARDS_BY_WORD = new Map(
  CARD_CODES.flatMap((code): [string, CardCode][] => [
    [code, code],
    [String(classicNumberOf(code)), code],
  ]),
);

/** Null while a deployment lacks some of its words. */
function commandOf([first = '', code = '', row = '', column]: string[]): Command | null {
  if (!NUMBER.test(first)) return { kind: 'junk' };
  if (Number(first) !== 1) return { kind: Number(first) === 0 ? 'end' : 'unknown' };
  if (column === undefined) return null;
  if (!NUMBER.test(row) || !NUMBER.test(column)) return { kind: 'junk' };
  const card = CARDS_BY_WORD.get(code);
  return {
    kind: 'deploy',
    deployment: card ? { card, row: Number(row), column: Number(column) } : null,
  };
}

/** Parses a bot's output (as latin1) into commands, however a tick's bytes are chunked. */
export class CommandReader {
  private line = '';
  private words: string[] = [];
  private bytesLeft = MAX_TICK_BYTES;
  private isBatchOver = false;
  /** The start of this line was dropped, so its rest must not be taken for a command. */
  private isLineCut = false;

  push(chunk: string): Command[] {
    const text = this.afterCutLine(chunk);
    const kept = text.slice(0, this.bytesLeft);
    this.bytesLeft -= kept.length;
    const lines = (this.line + kept).split('\n');
    this.line = lines.pop() ?? '';
    if (kept.length < text.length) {
      this.line = '';
      this.isLineCut = !text.endsWith('\n');
    }
    return lines.flatMap((line) => this.read(line));
  }

  /** Returns the last commands of this tick. An unfinished line is kept for the next. */
  endTick(): Command[] {
    const isWhole = WHOLE_COMMANDS.test(this.line);
    const commands = isWhole ? this.read(this.line) : [];
    if (isWhole) this.line = '';
    this.words = [];
    this.bytesLeft = MAX_TICK_BYTES - this.line.length;
    this.isBatchOver = false;
    return commands;
  }

  private afterCutLine(chunk: string): string {
    if (!this.isLineCut) return chunk;
    const end = chunk.indexOf('\n');
    this.isLineCut = end < 0;
    return end < 0 ? '' : chunk.slice(end + 1);
  }

  private read(line: string): Command[] {
    const commands: Command[] = [];
    for (const word of line.match(/[^\s\0]+/g) ?? []) {
      if (this.isBatchOver) break;
      this.words.push(word);
      const command = commandOf(this.words);
      if (!command) continue;
      commands.push(command);
      this.words = [];
      this.isBatchOver = command.kind !== 'deploy';
    }
    return commands;
  }
}
