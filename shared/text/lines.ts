/** The line, counted from 1, that holds this offset. */
export function lineAt(text: string, offset: number): number {
  const lineBreak = /\r\n?|\n/g;
  let line = 1;
  while (lineBreak.test(text) && lineBreak.lastIndex <= offset) line += 1;
  return line;
}
