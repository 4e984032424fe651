// The lines on stderr. Graders' scripts read them, so their words are fixed.
import { SEATS } from '../../shared/engine/seat.ts';
import type { DeckAnswer } from './bot.ts';
import type { Command } from './command-reader.ts';
import type { MatchResult } from './match.ts';

export const INTERACT_SUCCESS = 'Interact success';
export const INTERACT_FAIL = 'Interact fail';

export const deckLines = (answers: DeckAnswer[]): string[] => [
  ...answers.filter(({ kind }) => kind === 'accepted').map(() => 'Card choose success'),
  ...(answers.some(({ kind }) => kind === 'late') ? ['timeout'] : []),
  ...answers
    .filter(({ kind }, seat) => (seat === 0 ? kind !== 'accepted' : kind === 'rejected'))
    .map(() => 'Card choose fail'),
];

/** Returns a function from player 1's commands to verdict lines, each once in a match. */
export function interactionLines(): (commands: Command[]) => string[] {
  const unprinted = new Map<Command['kind'], string>([
    ['deploy', INTERACT_SUCCESS],
    ['unknown', INTERACT_FAIL],
  ]);
  return (commands) =>
    commands.flatMap(({ kind }) => {
      const line = unprinted.get(kind);
      unprinted.delete(kind);
      return line ?? [];
    });
}

export const resultLines = ({ faults, outcome: { winner } }: MatchResult): string[] => [
  ...SEATS.filter((seat) => faults[seat] !== null).map((seat) => `Player ${seat + 1} fault`),
  winner === null ? 'Tie' : `Player ${winner + 1} win`,
];
