import { stringify } from 'csv-stringify/sync';

interface UserText {
  text: string;
}

/** Marks a cell that a user wrote, which must never become a formula. */
export const userText = (text: string): UserText => ({ text });

/** The byte-order mark makes spreadsheets read UTF-8. */
export const toCsv = (rows: (string | number | UserText | null | undefined)[][]): string =>
  stringify(rows, {
    bom: true,
    record_delimiter: 'windows',
    // For users' text alone, or a negative game difference would be escaped too.
    cast: {
      object: ({ text }) => ({ value: String(text), escape_formulas: true, quoted: true }),
    },
  });
