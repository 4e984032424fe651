import { at } from '../../shared/engine/at.ts';
import { readReplay, verifyReplay } from '../../shared/engine/replay.ts';
import { games } from '../../shared/games/registry.ts';
import { showInvisible } from '../../shared/text/quote.ts';
import { readText, valueOrThrow } from './input.ts';

export async function verify(file: string): Promise<void> {
  const replay = valueOrThrow(file, readReplay(await readText(file)));
  const { winner, reason } = valueOrThrow(file, verifyReplay(replay, games));
  const result =
    winner === null
      ? replay.players.length === 1
        ? 'a solo game lost'
        : 'a draw'
      : `${showInvisible(at(replay.players, winner))} wins`;
  const summary = `${result} (${reason}) at tick ${replay.ticks}`;
  console.log(
    replay.relayed
      ? `A whole recording: ${summary}. An outside judge played it, so no rule was checked.`
      : `Verified: ${summary}.`,
  );
}
