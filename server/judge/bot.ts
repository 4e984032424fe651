import type { Seat } from '../../shared/engine/seat.ts';
import type { Deck } from '../../shared/games/towers/deck.ts';
import type { Deployment } from '../../shared/games/towers/deploy.ts';
import { columnFor } from '../../shared/games/towers/map.ts';
import type { Rules } from '../../shared/games/towers/rules.ts';
import { secondsIn, type View } from '../../shared/games/towers/view.ts';
import { CommandReader, type Command } from './command-reader.ts';
import { DeckReader } from './deck-reader.ts';
import { Program, type OnText } from './program.ts';
import { formatOf, type StateFormat } from './state-format.ts';
import { stateText } from './state.ts';

export const DECK_MS = 1200;

export type DeckAnswer =
  | { kind: 'accepted'; deck: Deck; ms: number }
  /** `cause` completes "The bot …". */
  | { kind: 'rejected' | 'late' | 'exited'; cause: string };

export interface BotOptions {
  command: string;
  rules: Rules;
  /** The default follows the rules. */
  format?: StateFormat;
  deckMs?: number;
  onStderr?: OnText;
}

/** The deployments among a bot's commands, converted to map coordinates. */
export const deploymentsIn = (commands: Command[], seat: Seat): Deployment[] =>
  commands.flatMap((command) => {
    const deployment = command.kind === 'deploy' && command.deployment;
    return deployment ? [{ ...deployment, column: columnFor(seat, deployment.column) }] : [];
  });

/** A running program that speaks the bot protocol. */
export class Bot {
  readonly answer: Promise<DeckAnswer>;
  /** Called when `take` has new commands to return. */
  onCommands?: () => void;
  /** When the first command of this tick came. */
  firstCommandAt: number | null = null;
  private readonly program: Program;
  private readonly format: StateFormat;
  private readonly reader = new CommandReader();
  private readonly commands: Command[] = [];
  private hasSeenLastSecond = false;

  constructor({ command, rules, format, deckMs = DECK_MS, onStderr }: BotOptions) {
    this.format = format ?? formatOf(rules);
    let settle: (answer: DeckAnswer) => void;
    this.answer = new Promise((resolve) => (settle = resolve));
    let deckReader: DeckReader | null = new DeckReader(rules);
    const onStdout = (text: string): void => {
      if (!deckReader) {
        this.readCommands(text);
        return;
      }
      const found = deckReader.push(text);
      if (!found) return;
      deckReader = null;
      const { deck, rest } = found;
      settle(
        deck.ok
          ? { kind: 'accepted', deck: deck.value, ms: performance.now() - startedAt }
          : { kind: 'rejected', cause: `sent a bad deck: ${deck.error.message}` },
      );
      this.readCommands(rest);
    };
    this.program = new Program(command, onStdout, onStderr);
    const startedAt = performance.now();

    const giveUp = (): void => {
      const { exit } = this.program;
      settle(
        exit
          ? { kind: 'exited', cause: `gave no deck: it ${exit.cause}` }
          : { kind: 'late', cause: `gave no deck within ${deckMs / 1000} s` },
      );
    };
    // Reads the pipe once more first, in case this process was the one that stalled.
    const deadline = setTimeout(() => setImmediate(giveUp), deckMs);
    void this.program.closed.then(giveUp);
    void this.answer.then(() => clearTimeout(deadline));
  }

  /** How the bot ended too early, if it did. Exiting after being sent a time of 0 is allowed. */
  get fault(): string | null {
    const { exit } = this.program;
    return !exit || (exit.isVoluntary && this.hasSeenLastSecond) ? null : exit.cause;
  }

  sendState(view: View, seat: Seat): void {
    // An exit from before the last second still counts as a fault.
    this.hasSeenLastSecond ||= secondsIn(view) === 0 && !this.program.exit;
    this.program.write(stateText(view, seat, this.format));
  }

  /** The commands that have come since they were last taken. */
  take(): Command[] {
    return this.commands.splice(0);
  }

  /** Returns the remaining commands of this tick, and starts the next. */
  endTick(): Command[] {
    this.firstCommandAt = null;
    return [...this.take(), ...this.reader.endTick()];
  }

  stop(): Promise<void> {
    return this.program.stop();
  }

  private readCommands(text: string): void {
    const commands = this.reader.push(text);
    if (commands.length === 0) return;
    this.commands.push(...commands);
    this.firstCommandAt ??= performance.now();
    this.onCommands?.();
  }
}
