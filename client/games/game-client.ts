import type { ReactNode } from 'react';
import type { Result } from '../../shared/engine/result.ts';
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

export interface BoardProps<Rules, Setup, View> {
  match: Match<Rules, Setup, View>;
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
}

/** A game's half in the browser. Pages know games only through this. */
export interface GameClient<Rules = unknown, Loadout = unknown, Setup = unknown, View = unknown> {
  id: string;
  name: string;
  /** What players call a loadout: "army", "deck". */
  loadoutNoun: string;

  /** The first is the default. */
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
  Board(props: BoardProps<Rules, Setup, View>): ReactNode;
  RulesEditor(props: RulesEditorProps<Rules>): ReactNode;
  Coach?(props: CoachProps<Rules, Loadout, Setup, View>): ReactNode;
  MiniBoard(props: { setup: Setup; view: View }): ReactNode;
  Thumbnail(props: { loadout: Loadout }): ReactNode;
  /** The outline of an icon for one of the game's `picks`. */
  pickIcon(name: string): string;
  /** A picture of the game for the home page. */
  Poster(): ReactNode;
  Rulebook(props: object): ReactNode;
}
