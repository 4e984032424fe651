import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useMemo, type ReactNode } from 'react';
import type { Army } from '../../../../../shared/games/armies/army.ts';
import type { Puzzle } from '../../../../../shared/games/armies/puzzles/puzzle.ts';
import { Name } from '../../../../ui/Name.tsx';
import { itemName } from '../../item-name.ts';
import { explain, type Ending, type Reason } from './reasons.ts';

function describeEnding({ winner, round, standing, health }: Ending): string {
  if (winner === null) return t`Both armies fell in round ${round}, and a draw is no win.`;
  if (winner === 0) {
    return standing === 1
      ? t`The enemy fell in round ${round}, and you had one unit left, with ${health} HP.`
      : t`The enemy fell in round ${round}, and you had ${standing} units left, with ${health} HP in all.`;
  }
  return standing === 1
    ? t`Your army fell in round ${round}, and they had one unit left, with ${health} HP.`
    : t`Your army fell in round ${round}, and they had ${standing} units left, with ${health} HP in all.`;
}

function describeReason(reason: Reason): ReactNode {
  switch (reason.kind) {
    case 'unused': {
      const [unit, item] = [reason.unit, itemName(reason.item)];
      return (
        <Trans>
          <Name side={0}>{unit}</Name> was never in range to attack with the <Name>{item}</Name>.
        </Trans>
      );
    }
    case 'out-of-range': {
      const { unit, rounds } = reason;
      return (
        <Trans>
          <Name side={0}>{unit}</Name> was out of range for {rounds} rounds.
        </Trans>
      );
    }
    case 'minimum-damage': {
      const { target, defence } = reason;
      const item = itemName(reason.item);
      return (
        <Trans>
          Each hit of your <Name>{item}</Name> did only 1 damage to <Name side={1}>{target}</Name>,
          who has {defence} defence.
        </Trans>
      );
    }
    case 'strongest-enemy': {
      const { enemy, damage } = reason;
      return (
        <Trans>
          <Name side={1}>{enemy}</Name> did {damage} damage, the most on their side.
        </Trans>
      );
    }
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
