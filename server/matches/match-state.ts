import type { Game } from '../../shared/engine/game.ts';
import { simulate, type Script, type Simulation } from '../../shared/engine/simulation.ts';
import type { MatchRecord } from '../store/match-record.ts';

/** A match as the server works with it: what is stored, and what follows from that. */
export interface MatchState {
  record: MatchRecord;
  game: Game;
  /** Null where there is no battle. */
  simulation: Simulation | null;
}

export const hasBattle = ({ phase, concession }: MatchRecord): boolean =>
  phase === 'running' || (phase === 'finished' && concession?.reason !== 'forfeit');

export const scriptOf = ({ rules, seats, seed }: MatchRecord): Script => ({
  rules: rules.values,
  loadouts: seats.map((seat) => seat?.loadout),
  seed,
});

/** Runs the battle again as far as the record goes. */
export const restoreBattle = (record: MatchRecord, game: Game): Simulation | null =>
  hasBattle(record) ? simulate(game, scriptOf(record), record.tick) : null;

/** How many ticks must be played again to show a match. */
export const ticksToRestore = ({ record }: MatchState): number =>
  record.phase === 'finished' ? record.tick : 0;
