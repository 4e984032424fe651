import type { ReactNode } from 'react';
import type { BotLevel, Outcome } from '../../shared/engine/game.ts';
import type { ErrorInfo, Result } from '../../shared/engine/result.ts';
import type { Seat } from '../../shared/engine/seat.ts';
import type { Match } from '../../shared/protocol/match.ts';

export interface EditorProps<Rules, Loadout> {
  rules: Rules;
  draft: Loadout;
  onChange: (draft: Loadout) => void;
  title: string;
  /** The page's own buttons, to go beside the editor's. */
  tools?: ReactNode;
}

export interface SentInput {
  /** The receipt in the player's view reaches this number when a tick has applied the input. */
  seq: number;
  /** Null once the server has queued it, or why it never will. */
  error: Promise<ErrorInfo | null>;
}

export interface BoardProps<Rules, Setup, View, Input = never> {
  /** In a replay, `tickMs` is the pace of playback, and 0 asks for a still. */
  match: Match<Rules, Setup, View>;
  /** Only for a seated player, while a battle with live input runs. Their view then has a `Receipt`. */
  sendInput?: (input: Input) => SentInput;
  /** Null for a spectator. */
  mySeat: Seat | null;
  /** Stands in for "Live" and "Final" in a replay. */
  label?: string;
  /** The result, once there is one. The board decides where it goes. */
  children: ReactNode;
}

export interface RulesEditorProps<Rules> {
  rules: Rules;
  onChange: (rules: Rules) => void;
}

export interface CoachProps<Rules, Loadout, Setup, View> {
  /** Finished, after a battle. */
  match: Match<Rules, Setup, View>;
  mySeat: Seat | null;
  /** Shows the battle that these loadouts would have fought. */
  onWatch: (loadouts: Loadout[]) => void;
  /** The page's button that makes a loadout the viewer's draft. */
  renderUseButton: (loadout: Loadout) => ReactNode;
}

/** A game's half in the browser. Pages know games only through this. */
export interface GameClient<
  Rules = unknown,
  Loadout = unknown,
  Setup = unknown,
  View = unknown,
  Input = never,
> {
  id: string;
  name: string;
  /** What players call a loadout: "army", "deck". */
  loadoutNoun: string;
  /** For the home page: a headline of two short lines, and a sentence or two. */
  pitch: { headline: [string, string]; text: string };
  /** What the bar of a replay moves through: "Round", "Time". */
  tickNoun: string;
  /** For a small board: "Round 7", "1:42 left". */
  describeTick(tick: number, view: View): string;
  /** How the rules decided a battle, to end "Ana beat Bo …" or to follow "Draw" as a sentence. */
  describeOutcome(outcome: Outcome, tick: number, battle: { setup: Setup; view: View }): string;
  /** Only for a game with solo play: how far a solo game got, as a sentence without its score. */
  describeSolo?(outcome: Outcome, tick: number): string;
  hasTranscript?: boolean;
  /** What each house bot is like. */
  botHints: Record<BotLevel, string>;

  /** The pages offer the first one first. The server's own default may be another. */
  presets: Record<string, Rules>;
  competitivePreset: string;
  /** For estimating how long a tournament takes. */
  usualBattleSeconds: number;
  /** A sentence or two on what these rules allow. */
  describeRules(rules: Rules): string;

  /** Legal as it stands, so that a newcomer can play at once. */
  firstDraft(rules: Rules): Loadout;
  /** A sensible one, different each time. */
  randomDraft(rules: Rules): Loadout;
  /** A draft that the browser saved, legal or not; null if it is no draft at all. */
  readDraft(saved: unknown): Loadout | null;
  /** The loadout that the server would store for a draft, or why it would refuse. */
  checkDraft(draft: Loadout, rules: Rules): Result<Loadout>;

  Editor(props: EditorProps<Rules, Loadout>): ReactNode;
  Board(props: BoardProps<Rules, Setup, View, Input>): ReactNode;
  RulesEditor(props: RulesEditorProps<Rules>): ReactNode;
  Coach?(props: CoachProps<Rules, Loadout, Setup, View>): ReactNode;
  MiniBoard(props: { setup: Setup; view: View }): ReactNode;
  Thumbnail(props: { loadout: Loadout }): ReactNode;
  /** The outline of an icon for one of the game's `picks`. */
  pickIcon(name: string): string;
  /** What players call one of the game's `picks`, where that is not its name in the API. */
  pickName?(name: string): string;
  /** A picture of the game for the home page. */
  Poster(): ReactNode;
  /** Given a match's rules, it may show their own numbers in place of the usual ones. */
  Rulebook(props: { rules?: Rules }): ReactNode;
}
