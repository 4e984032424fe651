export const toJson = (value: unknown): string | null =>
  value === null ? null : JSON.stringify(value);

export const fromJson = (text: string | null): unknown => (text === null ? null : JSON.parse(text));
