import type { ReactNode } from 'react';
import type { BotLevel, Outcome } from '../../shared/engine/game.ts';
import type { ErrorInfo, Result } from '../../shared/engine/result.ts';
import type { BySeat, Seat } from '../../shared/engine/seat.ts';
import type { Match } from '../../shared/protocol/match.ts';
import type { RouteBody } from '../../shared/protocol/routes.ts';

export interface EditorProps<Rules, Loadout> {
  rules: Rules;
  draft: Loadout;
  onChange: (draft: Loadout) => void;
  title: string;
  side: Seat;
  /** The page's own buttons, shown beside the editor's. */
  tools?: ReactNode;
}

export interface SentInput {
  /** The receipt in the player's view reaches this number when a tick has applied the input. */
  seq: number;
  /** Resolves to null once the server has queued the input, or to the reason why it did not. */
  error: Promise<ErrorInfo | null>;
}

/** What a seated player can do in a game with turns. */
export interface TurnControls<Decision = unknown> {
  /** The decision that the server has stored for the open turn, or null. */
  decided: unknown;
  /** What counts at the deadline without one: the latest legal draft, or else the game's default. */
  standby: unknown;
  /** Makes a legal draft the standby. Call it on every change: it sends only the latest, and retries. */
  saveDraft: (draft: Decision) => void;
  /** Retries like `saveDraft`. Resolves to null once it is stored, or to the reason why it is not. */
  decide: (decision: Decision) => Promise<ErrorInfo | null>;
}

export interface BoardProps<Rules, Setup, View, Input = never, Offer = unknown> {
  /** In a replay, `tickMs` is the playback speed, and 0 means paused. */
  match: Match<Rules, Setup, View, Offer>;
  /** Only for a seated player, while a turn is open. */
  turnControls?: TurnControls<Input>;
  /** Only for a seated player, while a battle with live input runs. Their view then has a `Receipt`. */
  sendInput?: (input: Input) => SentInput;
  /** Null for a spectator. */
  mySeat: Seat | null;
  /** Replaces the status "Live" or "Final" in a replay. */
  label?: string;
  /** The line of commentary, for a game with `commentate`. The board decides where it goes. */
  commentary: ReactNode;
  /** The result, once there is one. The board decides where it goes. */
  children: ReactNode;
}

/** A line of commentary. */
export interface Remark {
  /** One or two whole sentences, with each name in a `Name`. They must stay true for a few seconds. */
  text: ReactNode;
  /** A major remark replaces the line at once. Another is dropped while the line is still new. */
  isMajor?: boolean;
  /** How long after the snapshot the board shows the event, so that the line does not spoil it. */
  delayMs?: number;
}

/** A part of a match that a replay can jump to, such as one battle of several. */
export interface Chapter {
  /** From 1. */
  number: number;
  /** "Battle 3". */
  title: string;
  /** Null for a draw, and undefined until the view at which the chapter is decided. */
  winner?: Seat | null;
}

export interface LineupProps<Rules, Setup, View> {
  /** A finished match, as a spectator gets it. */
  match: Match<Rules, Setup, View>;
  /** The seat whose loadout to draw. */
  seat: Seat;
  /** The side that its player has now, which gives the figures their colour and direction. */
  side: Seat;
}

/** How a battle stands, in one number for each side. */
export interface Score {
  /** What the numbers count: "Health", "Battles won". */
  label: string;
  values: BySeat<number>;
}

export interface RulesEditorProps<Rules> {
  rules: Rules;
  onChange: (rules: Rules) => void;
}

export interface CoachProps<Rules, Loadout, Setup, View> {
  /** A finished match in which a battle was fought. */
  match: Match<Rules, Setup, View>;
  mySeat: Seat | null;
  /** Shows the battle that these loadouts would have fought. */
  onWatch: (loadouts: Loadout[]) => void;
  /** Renders the page's button that copies a loadout into the viewer's draft. */
  renderUseButton: (loadout: Loadout) => ReactNode;
  /** Renders the page's button that makes a challenge of the loadout that a seat fielded. */
  renderChallengeButton: (loadout: Loadout, seat: Seat) => ReactNode;
}

export type ChallengeRequest = Omit<RouteBody<'POST /api/puzzles/challenges'>, 'name'>;

/** How a game's loadouts become challenges: puzzles with that loadout as the enemy. */
export interface Challenges<Rules, Loadout, Setup, View> {
  requestFor(loadout: Loadout, rules: Rules): ChallengeRequest;
  /** The loadouts that are on the field in a view. */
  loadoutsIn(battle: { setup: Setup; view: View }): BySeat<Loadout>;
  /** The loadouts of the battle to try again, for the loser of a match that had one. */
  lastDefeat(match: Match<Rules, Setup, View>, loser: Seat): Promise<Result<BySeat<Loadout>>>;
}

export type LoadoutKind = 'army' | 'deck' | 'fighter' | 'plan' | 'bonus';

/** The browser side of a game. Pages use games only through this interface. */
export interface GameClient<
  Rules = unknown,
  Loadout = unknown,
  Setup = unknown,
  View = unknown,
  Input = never,
  Offer = unknown,
> {
  id: string;
  name: string;
  /** What players call a loadout. It is never shown: a message selects a whole sentence by it. */
  loadoutKind: LoadoutKind;
  /** For the home page: a headline of two short lines, and a sentence or two. */
  pitch: { headline: [string, string]; text: string };
  /** The label of the replay slider: "Round", "Time". */
  tickNoun: string;
  /** The caption of a mini board: "Round 7", "1:42 left". */
  describeTick(tick: number, view: View): string;
  /** Why the battle ended, as a whole sentence that names nobody, to follow "Ana beat Bo." or "Draw". */
  describeOutcome(outcome: Outcome, tick: number, battle: { setup: Setup; view: View }): string;
  /** Only for a game with solo play: how far a solo game got, as a sentence without its score. */
  describeSolo?(outcome: Outcome, tick: number): string;
  /**
   * What is worth saying about the ticks since `before`, and never about later ones. `before` is
   * null on arrival and after seeking in a replay.
   */
  commentate?(
    now: Match<Rules, Setup, View>,
    before: Match<Rules, Setup, View> | null,
  ): Remark | null;
  /** How long the board takes to show the end, where that is longer than a moment. */
  resultDelayMs?(outcome: Outcome): number;
  /** For the streaming overlay. */
  scoreOf?(view: View): Score;
  /** Only for a game whose replays have chapters: the one that a view belongs to. */
  chapterOf?(view: View): Chapter;
  /** Only for a game whose loadouts can be the enemy in a puzzle. */
  challenges?: Challenges<Rules, Loadout, Setup, View>;
  hasTranscript?: boolean;
  /** A sentence on what "Best of" counts, where that is not plain. */
  seriesHint?: string;
  /** A one-sentence description of each bot level. */
  botHints: Record<BotLevel, string>;

  /** Pages preselect the first preset. The server's default may be a different one. */
  presets: Record<string, Rules>;
  /** What players call each preset. */
  presetNames: Record<string, string>;
  competitivePreset: string;
  /** A match's length after its loadouts, for estimating how long a tournament takes. */
  usualSeconds(rules: Rules): number;
  /** A sentence or two on what these rules allow. */
  describeRules(rules: Rules): string;

  /** A legal starting loadout, so that a newcomer can play at once. */
  firstDraft(rules: Rules): Loadout;
  /** A reasonable random loadout. */
  randomDraft(rules: Rules): Loadout;
  /** Parses a draft from browser storage. It may be illegal; null if it has the wrong shape. */
  readDraft(saved: unknown): Loadout | null;
  /** The loadout that the server would store for a draft, or why it would refuse. */
  checkDraft(draft: Loadout, rules: Rules): Result<Loadout>;

  Editor(props: EditorProps<Rules, Loadout>): ReactNode;
  Board(props: BoardProps<Rules, Setup, View, Input, Offer>): ReactNode;
  RulesEditor(props: RulesEditorProps<Rules>): ReactNode;
  Coach?(props: CoachProps<Rules, Loadout, Setup, View>): ReactNode;
  MiniBoard(props: { setup: Setup; view: View }): ReactNode;
  /** What one player fielded, for the projector. A figure is 1em tall. The default is the `MiniBoard`. */
  Lineup?(props: LineupProps<Rules, Setup, View>): ReactNode;
  /** What a loadout can be made of under these rules, for the projector. Sized in em. */
  Market?(props: { rules: Rules }): ReactNode;
  Thumbnail(props: { loadout: Loadout; rules: Rules; side?: Seat }): ReactNode;
  /** The icon for one of the game's `picks`. */
  PickIcon(props: { name: string }): ReactNode;
  /** What players call one of the game's `picks`. */
  pickName(name: string): string;
  /** A still picture of the game. */
  Poster(): ReactNode;
  /** A battle that plays on the home page, in place of the poster. */
  Demo?(): ReactNode;
  /** The rules page. Given a match's rules, it may show their numbers instead of the defaults. */
  Rulebook(props: { rules?: Rules }): ReactNode;
}
