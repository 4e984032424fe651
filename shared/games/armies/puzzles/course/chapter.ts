/** A puzzle as it is written down. Units are listed front first, with commas between them. */
export interface WrittenPuzzle {
  /** Stored with players' progress, so it never changes. */
  id: string;
  name: string;
  /** One sentence, which is always shown: the rule that it teaches, or the problem that it sets. */
  idea: string;
  /** The first hint, which points to the idea. */
  hint: string;
  /** With names, as in `Hob sword shield, Tib rock`. */
  enemy: string;
  market: string;
  par: number;
  /** Without names, as in `sword dagger, crossbow`. */
  solution: string;
}

export interface Chapter {
  title: string;
  puzzles: WrittenPuzzle[];
}
