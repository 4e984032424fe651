import type { ErrorInfo, Result } from './result.ts';
import type { Rng } from './rng.ts';
import type { BySeat, Seat } from './seat.ts';

/** `all` sees every secret. It is used for ended matches and those created with `open`. */
export type Viewer = Seat | 'spectator' | 'all';

export const BOT_LEVELS = ['easy', 'normal', 'hard'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

export interface BotTurn<Rules = unknown> {
  rules: Rules;
  seat: Seat;
  level: BotLevel;
}

export interface Outcome {
  /** Null for a draw, or for a solo game that was lost. */
  winner: Seat | null;
  reason: string;
  scores?: number[];
  /** What a history should show beside the score, such as the level that was reached. */
  details?: Record<string, number>;
}

export interface Gauge {
  label: string;
  note: string;
  value: number;
  max: number;
}

/** A stop in a match, at which some seats each make one secret decision. */
export interface Turn<Offer = unknown> {
  /** Higher than that of the turn before. */
  number: number;
  seats: Seat[];
  seconds: number;
  /** What there is to decide about. It is public. */
  offer: Offer;
}

/** The tick that ends a turn has the decisions as its inputs: one for each of the turn's seats. */
export interface Turns<Rules, State, Decision, Offer> {
  /** The turn at which the match stands, or null if it goes on by itself. */
  current(state: State): Turn<Offer> | null;
  /** Checks the form alone, so that a repeat is still recognised after its turn. */
  parseDecision(raw: unknown, rules: Rules): Result<Decision>;
  /** Why a seat may not decide this in the current turn, or null. */
  checkDecision(decision: Decision, state: State, seat: Seat): ErrorInfo | null;
  /** A legal decision, for a seat that has made none by the deadline. */
  defaultDecision(state: State, seat: Seat): Decision;
  /** The house bot's decision. The server asks for it in a worker thread, so it may search. */
  botDecision(offer: Offer, rng: Rng, bot: BotTurn<Rules>): Decision;
}

/**
 * A match is a pure function of its rules, loadouts, seed and inputs. Rules, loadouts, inputs,
 * offers, setups and views are plain JSON, and no method changes its arguments.
 */
export interface Game<
  Rules = unknown,
  Loadout = unknown,
  State = unknown,
  Input = unknown,
  View = unknown,
  Offer = unknown,
> {
  id: string;
  name: string;
  /** Stored with each match. A change to any result needs a new version beside the old one. */
  version: number;
  /** The first is the default. */
  presets: Record<string, Rules>;
  /** The preset that queues and tournaments default to, and the only one that is rated. */
  competitivePreset: string;
  /** Constants that a bot needs, such as the board's size. Custom rules cannot change them. */
  limits: Record<string, number>;
  /** Whether `view` depends on the viewer. If not, one message serves everybody. */
  hasSecrets: boolean;
  /** One seat may have an advantage, so the players of a series swap seats for each game. */
  hasUnevenSeats?: boolean;
  /** The most ticks that a match can last. */
  maxTicks: number;

  parseRules(raw: unknown): Result<Rules>;
  parseLoadout(raw: unknown, rules: Rules): Result<Loadout>;
  /** Only for live input. Views must then be objects: the server adds its acknowledgement. */
  parseInput?(raw: unknown): Result<Input>;
  /** Only for a game that stops to wait for decisions. It cannot have live input too. */
  turns?: Turns<Rules, State, Input, Offer>;

  start(loadouts: Loadout[], rules: Rules, rng: Rng): State;
  /** `inputs` holds a list for each seat. */
  step(state: State, inputs: Input[][], rng: Rng): State;
  outcome(state: State): Outcome | null;
  /** The error for a seat's latest input, if the rules rejected it. */
  refusal?(state: State, seat: Seat): ErrorInfo | null;
  /** The delay before a tick. Where it is known, `before` is the state that the tick starts from. */
  tickMs(tick: number, before?: State): number;

  /** The part of the state that is public and constant, which clients are sent once. */
  setup(state: State): unknown;
  /** What a viewer may see. Apart from `setup`, no other state reaches a client. */
  view(state: State, viewer: Viewer): View;
  /** The match as text, up to a tick. */
  transcript?(loadouts: Loadout[], rules: Rules, ticks: number): string;
  /** A battle's progress, for `muster play`. The default is like "Round 7". */
  caption?(tick: number, view: View): string;
  /** Each side's health bars or the like, for `muster play` to draw. */
  gauges?(setup: unknown, view: View): BySeat<Gauge[]>;
  /** For a match of several battles: how many each side has won. A comeback is found by it. */
  battlesWon?(view: View): BySeat<number>;
  /** The items or cards that a loadout chose, with repeats, for a player's favourites. */
  picks?(loadout: Loadout): string[];

  bot: {
    loadout(rules: Rules, rng: Rng, level: BotLevel): Loadout;
    /** The levels that take tens of milliseconds to choose a loadout. They choose in a worker thread. */
    slowLevels?: BotLevel[];
    /** Asked before each tick, with the view of the bot's own seat. */
    input?(view: View, rng: Rng, turn: BotTurn<Rules>): Input | null;
  };

  /** Only for a game that one player can play alone. `start` then gets one loadout. */
  solo?: {
    /** The result if the player leaves now. Like any solo result, it has one score. */
    outcomeOnLeaving(state: State): Outcome;
  };

  /** Replaces this game when an outside judge runs the match. Its inputs are the frames. */
  relay?: Game;
}
