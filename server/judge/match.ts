import { setTimeout as sleep } from 'node:timers/promises';
import type { ResolvedRules } from '../../shared/engine/catalogue.ts';
import { outcomeOfConcession, type BotFault } from '../../shared/engine/concession.ts';
import type { Outcome } from '../../shared/engine/game.ts';
import { createRng } from '../../shared/engine/rng.ts';
import { bySeat, SEATS, type BySeat } from '../../shared/engine/seat.ts';
import type { LoggedInput } from '../../shared/engine/simulation.ts';
import { outcomeOf, startBattle, type Battle } from '../../shared/games/towers/battle.ts';
import type { Deck } from '../../shared/games/towers/deck.ts';
import { TICK_MS, type Rules } from '../../shared/games/towers/rules.ts';
import { playTick } from '../../shared/games/towers/tick.ts';
import { viewOf } from '../../shared/games/towers/view.ts';
import { Bot, deploymentsIn, type BotOptions, type DeckAnswer } from './bot.ts';
import type { Command } from './command-reader.ts';
import { createTickTimer } from './tick-timer.ts';

export interface Player extends Pick<BotOptions, 'command' | 'format' | 'onStderr'> {
  name: string;
}

export interface Settings {
  rules: ResolvedRules<Rules>;
  tickMs: number;
  seed: string;
}

export interface MatchSpec extends Settings {
  id: string;
  players: BySeat<Player>;
}

export interface Tick {
  before: Battle;
  after: Battle;
  commands: BySeat<Command[]>;
}

export interface Observer {
  onDecks?: (answers: BySeat<DeckAnswer>) => void;
  onTick?: (tick: Tick) => void;
}

export interface MatchResult {
  outcome: Outcome;
  /** Why each bot lost by a fault, if it did. */
  faults: BySeat<string | null>;
  concession: BotFault | null;
  /** Null, like `battle`, if a fault came before the battle. */
  decks: Deck[] | null;
  battle: Battle | null;
  /** The deployments that succeeded. The others change nothing. */
  inputs: LoggedInput[];
  ticks: number;
}

type Ending = Pick<MatchResult, 'outcome' | 'faults' | 'concession'>;

function endByFault(faults: MatchResult['faults']): Ending {
  const seat = faults[0] === null ? 1 : faults[1] === null ? 0 : null;
  const concession: BotFault = { seat, reason: 'fault' };
  return { outcome: outcomeOfConcession(concession), faults, concession };
}

async function endingOf(battle: Battle, bots: BySeat<Bot>): Promise<Ending | null> {
  const outcome = outcomeOf(battle);
  if (outcome) return { outcome, faults: [null, null], concession: null };
  if (bots.every(({ fault }) => fault === null)) return null;
  // If both bots crash on the same state, wait for the second so that the match is a tie.
  await sleep(TICK_MS);
  return endByFault(bySeat((seat) => bots[seat].fault));
}

async function fight(
  bots: BySeat<Bot>,
  decks: Deck[],
  { rules, seed, tickMs }: Settings,
  { onTick }: Observer,
): Promise<MatchResult> {
  const rng = createRng(seed);
  const nextTick = createTickTimer(tickMs);
  const inputs: LoggedInput[] = [];
  let battle = startBattle(decks, rules.values);
  for (let ticks = 0; ; ticks += 1) {
    await nextTick();
    const ending = await endingOf(battle, bots);
    if (ending) return { ...ending, decks, battle, inputs, ticks };

    const before = battle;
    const commands = bySeat((seat) => bots[seat].endTick());
    const deployments = bySeat((seat) => deploymentsIn(commands[seat], seat));
    battle = playTick(before, deployments, rng);
    for (const { seat, arms, row, column } of battle.afterCommands.deployed) {
      inputs.push([ticks + 1, seat, { card: arms.code, row, column }]);
    }
    if (outcomeOf(battle)?.reason !== 'conquest') {
      for (const seat of SEATS) bots[seat].sendState(viewOf(battle, seat), seat);
    }
    onTick?.({ before, after: battle, commands });
  }
}

/** Runs two programs against each other, and ends them whatever happens. */
export async function judgeMatch(spec: MatchSpec, observer: Observer = {}): Promise<MatchResult> {
  const { players, rules } = spec;
  const bots = bySeat((seat) => new Bot({ ...players[seat], rules: rules.values }));
  try {
    const answers = await Promise.all([bots[0].answer, bots[1].answer]);
    observer.onDecks?.(answers);
    const decks = answers.flatMap((answer) => ('deck' in answer ? [answer.deck] : []));
    if (decks.length === SEATS.length) return await fight(bots, decks, spec, observer);
    const faults = bySeat((seat) => ('cause' in answers[seat] ? answers[seat].cause : null));
    return { ...endByFault(faults), decks: null, battle: null, inputs: [], ticks: 0 };
  } finally {
    await Promise.all(bots.map((bot) => bot.stop()));
  }
}
