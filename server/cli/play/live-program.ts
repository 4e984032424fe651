import type { Seat } from '../../../shared/engine/seat.ts';
import type { Match } from '../../../shared/protocol/match.ts';
import { RemoteSeat } from '../../judge/remote-seat.ts';
import type { Client } from '../../sdk/client.ts';
import type { PlayFlags } from './flags.ts';

/** A program that runs for the length of one game. */
interface LiveBot {
  /** Completes "The bot …". */
  readonly fault: string | null;
  loadout(): Promise<unknown>;
  update(match: Match, seat: Seat): void;
  stop(): void;
}

type StartBot = (
  match: Match,
  program: { command: string; format: PlayFlags['format'] },
  send: (input: unknown) => void,
) => LiveBot;

/** In any other game, a program prints a loadout and is done. */
export const LIVE_BOTS = new Map<string, StartBot>([
  ['towers', (...args) => new RemoteSeat(...args)],
]);

/** One game of a program that gives live input. If the program crashes, it resigns. */
export class LiveGame {
  readonly id: string;
  readonly bot: LiveBot;
  hasFaulted = false;
  private isResigning = false;

  constructor(
    private readonly client: Client,
    match: Match,
    start: StartBot,
    program: Parameters<StartBot>[1],
  ) {
    this.id = match.id;
    // As with the judge, a bot is not told when a command is rejected.
    const send = (input: unknown): void => void client.input(match.id, input).catch(() => null);
    this.bot = start(match, program, send);
  }

  update(match: Match): void {
    const seat = this.client.seatIn(match);
    if (match.phase !== 'running' || seat === undefined) return;
    if (this.bot.fault === null) this.bot.update(match, seat);
    else this.resign(this.bot.fault);
  }

  private resign(fault: string): void {
    if (!this.hasFaulted) console.error(`The bot ${fault}, so it resigns this game.`);
    this.hasFaulted = true;
    if (this.isResigning) return;
    this.isResigning = true;
    this.client
      .request('match:leave', { matchId: this.id })
      .catch(() => (this.isResigning = false));
  }
}
