import { useMemo, type ReactNode } from 'react';
import type { Army } from '../../../../../shared/games/armies/army.ts';
import type { Puzzle } from '../../../../../shared/games/armies/puzzles/puzzle.ts';
import { Name } from '../../../../ui/Name.tsx';
import { explain, type Ending, type Reason } from './reasons.ts';

function describeEnding({ winner, round, standing, health }: Ending): string {
  if (winner === null) return `Both armies fell in round ${round}, and a draw is no win.`;
  if (winner === 0) {
    return standing === 1
      ? `The enemy fell in round ${round}, and you had one unit left, with ${health} HP.`
      : `The enemy fell in round ${round}, and you had ${standing} units left, with ${health} HP in all.`;
  }
  return standing === 1
    ? `Your army fell in round ${round}, and they had one unit left, with ${health} HP.`
    : `Your army fell in round ${round}, and they had ${standing} units left, with ${health} HP in all.`;
}

function describeReason(reason: Reason): ReactNode {
  switch (reason.kind) {
    case 'unused':
      return (
        <>
          <Name side={0}>{reason.unit}</Name> was never in range to attack with the{' '}
          <Name>{reason.item}</Name>.
        </>
      );
    case 'out-of-range':
      return (
        <>
          <Name side={0}>{reason.unit}</Name> was out of range for {reason.rounds} rounds.
        </>
      );
    case 'minimum-damage':
      return (
        <>
          Each hit of your <Name>{reason.item}</Name> did only 1 damage to{' '}
          <Name side={1}>{reason.target}</Name>, who has {reason.defence} defence.
        </>
      );
    case 'strongest-enemy':
      return (
        <>
          <Name side={1}>{reason.enemy}</Name> did {reason.damage} damage, the most on their side.
        </>
      );
  }
}

interface ExplanationProps {
  puzzle: Puzzle;
  army: Army;
  /** An army at par has nothing to improve. */
  isAtPar: boolean;
}

/** How the battle ended, and the main thing that held the army back. */
export function Explanation({ puzzle, army, isAtPar }: ExplanationProps): ReactNode {
  const { ending, reasons } = useMemo(() => explain(army, puzzle), [army, puzzle]);
  const [reason] = reasons;
  return (
    <p data-part="puzzle-why">
      {describeEnding(ending)} {reason && !isAtPar && describeReason(reason)}
    </p>
  );
}
