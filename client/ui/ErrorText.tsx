import type { ReactNode } from 'react';

/** `message` is in the page's language: `errorText` makes one from an error. */
export function ErrorText({ message }: { message: string | null | undefined }): ReactNode {
  if (!message) return null;
  return (
    <p className="error" role="alert">
      {message}
    </p>
  );
}
