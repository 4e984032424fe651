import { at } from '../../../../../shared/engine/at.ts';
import { succeed, type Result } from '../../../../../shared/engine/result.ts';
import { otherSeat, type BySeat, type Seat } from '../../../../../shared/engine/seat.ts';
import type { Army } from '../../../../../shared/games/armies/army.ts';
import type { Rules } from '../../../../../shared/games/armies/campaign/rules.ts';
import type { Setup, View } from '../../../../../shared/games/armies/campaign/view.ts';
import type { Match } from '../../../../../shared/protocol/match.ts';
import { callApi } from '../../../../net/http.ts';
import { battlesInReplay } from './replay-battles.ts';

/** The armies of the last battle that a seat lost, or of the last of all if it lost none. */
export async function lastDefeat(
  { id, view }: Match<Rules, Setup, View>,
  loser: Seat,
): Promise<Result<BySeat<Army>>> {
  const lastLost = view.results.lastIndexOf(otherSeat(loser)) + 1;
  if (lastLost === 0 || lastLost === view.battle) return succeed(view.armies);
  // A view has only the armies of its own battle.
  const file = await callApi('GET /api/matches/:id/replay', { params: { id } });
  return file.ok ? succeed(at(battlesInReplay(file.value), lastLost - 1).armies) : file;
}
