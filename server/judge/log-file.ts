import { closeSync, existsSync, openSync, rmSync, writeFileSync } from 'node:fs';
import { REPLAY_FORMAT, REPLAY_VERSION, type Replay } from '../../shared/engine/replay.ts';
import { towers } from '../../shared/games/towers/game.ts';
import { showInvisible } from '../../shared/text/quote.ts';
import { causeOf, PlainError } from '../lib/plain-error.ts';
import type { MatchSpec, MatchResult } from './match.ts';

export function writeOrThrow(path: string, write: () => void): void {
  try {
    write();
  } catch (error) {
    throw new PlainError(showInvisible(`Cannot write ${path}: ${causeOf(error)}.`));
  }
}

/** Checks that the file is writable, and leaves nothing behind if the match is interrupted. */
export function checkLogFile(file: string): void {
  writeOrThrow(file, () => {
    const isNew = !existsSync(file);
    closeSync(openSync(file, 'a'));
    if (isNew) rmSync(file);
  });
}

export function writeLogFile(file: string, spec: MatchSpec, result: MatchResult): void {
  const { decks, inputs, ticks, concession, outcome } = result;
  const replay: Replay = {
    format: REPLAY_FORMAT,
    version: REPLAY_VERSION,
    game: towers.id,
    gameVersion: towers.version,
    matchId: spec.id,
    endedAt: Date.now(),
    players: spec.players.map(({ name }) => name),
    rules: spec.rules,
    seed: spec.seed,
    loadouts: decks,
    inputs,
    ticks,
    concession,
    outcome,
  };
  writeOrThrow(file, () => writeFileSync(file, `${JSON.stringify(replay)}\n`));
}
