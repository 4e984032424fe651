/** Orders two sort keys of one length, lowest first. The first number that differs decides. */
export const compareKeys = (a: number[], b: number[]): number =>
  a.map((value, index) => value - (b[index] ?? 0)).find(Boolean) ?? 0;
