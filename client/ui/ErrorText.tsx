import type { ReactNode } from 'react';
import { capitalised } from './text.ts';

/** Error messages are worded to follow a prefix such as "line 3:", so alone they need a capital. */
export const asSentence = (message: string): string =>
  capitalised(message) + (/[.?!]$/.test(message) ? '' : '.');

export function ErrorText({ message }: { message: string | null | undefined }): ReactNode {
  if (!message) return null;
  return (
    <p className="error" role="alert">
      {asSentence(message)}
    </p>
  );
}
