// The daily puzzle changes at the server's own midnight, so never in the middle of a club night.

const twoDigits = (value: number): string => String(value).padStart(2, '0');

export function today(): string {
  const now = new Date();
  return `${now.getFullYear()}-${twoDigits(now.getMonth() + 1)}-${twoDigits(now.getDate())}`;
}

/** A time without an offset is read as local, and 24:00 is the end of its day. */
export const endOf = (date: string): number => Date.parse(`${date}T24:00:00`);
