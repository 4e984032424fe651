import type { ReactNode } from 'react';

/** Error messages are worded to follow a prefix such as "line 3:", so alone they need a capital. */
export const asSentence = (message: string): string =>
  message.charAt(0).toUpperCase() + message.slice(1) + (/[.?!]$/.test(message) ? '' : '.');

export function ErrorText({ message }: { message: string | null | undefined }): ReactNode {
  if (!message) return null;
  return (
    <p className="error" role="alert">
      {asSentence(message)}
    </p>
  );
}
