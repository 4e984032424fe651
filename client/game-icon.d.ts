declare module 'game-icon:*' {
  /** SVG path data on a 512 × 512 grid. */
  const outline: string;
  export default outline;
}
