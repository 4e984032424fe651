import { outcomeOf, playRound, type Attack } from '../../../../shared/games/armies/battle.ts';
import { latestOf, type History } from '../scene/history.ts';
import type { UnitId } from './Plates.tsx';

/** A unit's attacks from where it stands now or, once the battle is over, those of its last round. */
export function attacksOf({ side, index }: UnitId, history: History): Attack[] {
  const battle = latestOf(history);
  const { attacks } = outcomeOf(battle) ? battle : playRound(battle);
  return attacks.filter((attack) => attack.side === side && attack.attacker.index === index);
}
