import { at } from '../../shared/engine/at.ts';
import { readReplay, verifyReplay } from '../../shared/engine/replay.ts';
import { games } from '../../shared/games/registry.ts';
import { showInvisible } from '../../shared/text/quote.ts';
import { readText, valueOrStop } from './input.ts';

export async function verify(file: string): Promise<void> {
  const replay = valueOrStop(file, readReplay(await readText(file)));
  const { winner, reason } = valueOrStop(file, verifyReplay(replay, games));
  const result = winner === null ? 'a draw' : `${showInvisible(at(replay.players, winner))} wins`;
  console.log(`Verified: ${result} (${reason}) at tick ${replay.ticks}.`);
}
