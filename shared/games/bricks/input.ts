export interface Input {
  /** A key press: to the left or to the right. */
  move?: -1 | 1;
  /** The cell on which to centre the paddle. */
  aim?: number;
  launch?: true;
  shoot?: true;
}

/** Merges the inputs of one tick: the first key press counts, and the last aim. */
export const combine = (inputs: readonly Input[]): Input =>
  inputs.reduce<Input>(
    (earlier, later) => ({ ...earlier, ...later, move: earlier.move ?? later.move }),
    {},
  );
