import type { ReactNode } from 'react';
import type { Rules } from '../../../../shared/games/armies/campaign/rules.ts';
import type { Setup, View } from '../../../../shared/games/armies/campaign/view.ts';
import type { LineupProps } from '../../game-client.ts';
import { ArmyLineup } from '../Lineup.tsx';

/** The army of a campaign's last battle. */
export function Lineup({ match, seat, side }: LineupProps<Rules, Setup, View>): ReactNode {
  return <ArmyLineup army={match.view.armies[seat]} table={match.rules.values.items} side={side} />;
}
