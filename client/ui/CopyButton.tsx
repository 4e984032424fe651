import { t } from '@lingui/core/macro';
import { useEffect, useState, type ReactNode } from 'react';
import { Button } from './Button.tsx';

const FEEDBACK_MS = 2000;

/** Plain-HTTP pages, as on a LAN, have no clipboard API. */
function copyBySelecting(text: string, button: HTMLElement): boolean {
  const field = Object.assign(document.createElement('textarea'), {
    value: text,
    readOnly: true,
    className: 'unseen',
  });
  // Beside the button, because the rest of the page is inert behind a dialog.
  button.after(field);
  field.select();
  field.setSelectionRange(0, text.length);
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- nothing else copies over plain HTTP
  const didCopy = document.execCommand('copy');
  field.remove();
  button.focus();
  return didCopy;
}

async function copy(text: string, button: HTMLElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyBySelecting(text, button);
  }
}

interface CopyButtonProps {
  text: string;
  label: string;
  className?: string;
}

export function CopyButton({ text, label, className }: CopyButtonProps): ReactNode {
  const [feedback, setFeedback] = useState<string | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => setFeedback(null), FEEDBACK_MS);
    return () => clearTimeout(timer);
  }, [feedback]);

  return (
    <Button
      className={className}
      aria-live="polite"
      onClick={({ currentTarget }) => {
        void copy(text, currentTarget).then((didCopy) =>
          setFeedback(didCopy ? t`Copied` : t`Could not copy`),
        );
      }}
    >
      {feedback ?? label}
    </Button>
  );
}
