import { createRng } from '../../shared/engine/rng.ts';
import { startBattle } from '../../shared/games/towers/battle.ts';
import type { Deck } from '../../shared/games/towers/deck.ts';
import { TICK_MS } from '../../shared/games/towers/rules.ts';
import { playTick } from '../../shared/games/towers/tick.ts';
import { viewOf } from '../../shared/games/towers/view.ts';
import type { Bot } from './bot.ts';
import type { Settings } from './match.ts';
import { createTickTimer } from './tick-timer.ts';

const TEST_TICKS = 10;

/** `cause` completes "The bot …". */
export type ResponseTime = { ms: number } | { cause: string };

/** Sends a bot the first second of a battle, and times its first command from the first state. */
export async function measureResponse(
  bot: Bot,
  deck: Deck,
  { rules, seed }: Settings,
): Promise<ResponseTime> {
  const rng = createRng(seed);
  const nextTick = createTickTimer(TICK_MS);
  const startedAt = performance.now();
  let battle = startBattle([deck, deck], rules.values);
  for (let tick = 0; tick < TEST_TICKS; tick += 1) {
    battle = playTick(battle, [], rng);
    bot.sendState(viewOf(battle, 0), 0);
    await nextTick();
    const firstCommandAt = bot.firstCommandAt ?? performance.now();
    const [command] = bot.endTick();
    if (command?.kind === 'unknown') return { cause: 'sent a command other than 0 or 1' };
    if (command && command.kind !== 'junk') return { ms: Math.max(0, firstCommandAt - startedAt) };
    if (bot.fault) return { cause: bot.fault };
  }
  return { cause: 'sent neither 0 nor 1 within a second' };
}
