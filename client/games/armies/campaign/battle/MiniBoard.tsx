import type { ReactNode } from 'react';
import type { Setup, View } from '../../../../../shared/games/armies/campaign/view.ts';
import { MiniBoard as BattleMiniBoard } from '../../MiniBoard.tsx';

export const MiniBoard = ({ view }: { setup: Setup; view: View }): ReactNode => (
  <BattleMiniBoard setup={view} view={view} />
);
