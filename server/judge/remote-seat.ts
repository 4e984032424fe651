import type { Seat } from '../../shared/engine/seat.ts';
import type { Deck } from '../../shared/games/towers/deck.ts';
import { checkDeployment, type Deployment } from '../../shared/games/towers/deploy.ts';
import { cardOf, manaIncome, MAX_MANA, type Rules } from '../../shared/games/towers/rules.ts';
import { fieldIn, type View } from '../../shared/games/towers/view.ts';
import type { Match } from '../../shared/protocol/match.ts';
import { PlainError } from '../lib/plain-error.ts';
import { Bot, deploymentsIn } from './bot.ts';
import type { Command } from './command-reader.ts';
import type { StateFormat } from './state-format.ts';

/** The server has its own deadline. This one only keeps a stuck program from holding a seat. */
const DECK_MS = 10_000;

/** Returns a filter for the deployments that can succeed next tick. It tracks mana and cards. */
export function affordableAfter(
  view: View,
  seat: Seat,
  rules: Rules,
): (one: Deployment) => boolean {
  const ground = fieldIn(view);
  let { hand, mana } = view.sides[seat] ?? { hand: [], mana: 0 };
  mana = Math.min(MAX_MANA, mana + manaIncome(view.countdown - 1));
  return (deployment) => {
    if (checkDeployment(deployment, seat, { hand, mana }, ground, rules)) return false;
    hand = hand.filter((card) => card !== deployment.card);
    mana -= cardOf(rules, deployment.card).cost;
    return true;
  };
}

/** A bot program on this machine, playing one game on a server. */
export class RemoteSeat {
  private readonly bot: Bot;
  private readonly rules: Rules;
  private hasDeck = false;
  private deckFault: string | null = null;
  private lastTick = 0;
  private sendPossible?: (commands: Command[]) => void;

  constructor(
    match: Match,
    program: { command: string; format?: StateFormat },
    private readonly send: (deployment: Deployment) => void,
  ) {
    this.rules = match.rules.values as Rules;
    this.bot = new Bot({ ...program, rules: this.rules, deckMs: DECK_MS });
    // Sends immediately, so that a command can arrive in time for the server's next tick.
    this.bot.onCommands = () => this.sendPossible?.(this.bot.take());
    void this.bot.answer.then((answer) => {
      if (answer.kind === 'accepted') this.hasDeck = true;
      else this.deckFault = answer.cause;
    });
  }

  /** Completes "The bot …". */
  get fault(): string | null {
    return this.hasDeck ? this.bot.fault : this.deckFault;
  }

  async loadout(): Promise<Deck> {
    const answer = await this.bot.answer;
    if (answer.kind === 'accepted') return answer.deck;
    throw new PlainError(`The bot ${answer.cause}.`);
  }

  /** Called for every update of the match. Only a new tick is sent to the bot as a state. */
  update(match: Match, seat: Seat): void {
    if (!this.hasDeck || match.tick === 0 || match.tick === this.lastTick) return;
    this.lastTick = match.tick;
    const view = match.view as View;
    const canSucceed = affordableAfter(view, seat, this.rules);
    this.sendPossible = (commands) =>
      deploymentsIn(commands, seat).filter(canSucceed).forEach(this.send);
    this.sendPossible(this.bot.endTick());
    this.bot.sendState(view, seat);
  }

  stop(): void {
    void this.bot.stop();
  }
}
