import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { Dialog } from './Dialog.tsx';
import { ErrorText } from './ErrorText.tsx';
import { isPageKey } from './keys.ts';
import { useAction, type Task } from './use-action.ts';

interface ConfirmProps {
  label: string;
  /** For screen readers, where several buttons share a label. */
  fullLabel?: string;
  className?: string;
  /** A letter, in lower case, that asks too. */
  hotkey?: string;
  question: string;
  answer: string;
  task: Task;
  /** Hears `true` when the question appears, and `false` when it goes, for whatever reason. */
  onAsking?: (isAsking: boolean) => void;
  /** What will happen. */
  children: ReactNode;
}

/** A button for what cannot be undone, which asks first. */
export function Confirm(props: ConfirmProps): ReactNode {
  const { label, fullLabel, className = 'quiet', question, answer, task, children } = props;
  const [isAsking, setAsking] = useState(false);
  const { run, error, isBusy } = useAction();
  const { hotkey } = props;
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (isPageKey(event) && event.key.toLowerCase() === hotkey) setAsking(true);
    };
    if (hotkey) window.addEventListener('keydown', onKey);
    return () => window.removeEventListener('keydown', onKey);
  }, [hotkey]);
  const report = useEffectEvent((isShown: boolean): void => props.onAsking?.(isShown));
  useEffect(() => {
    if (!isAsking) return undefined;
    report(true);
    return () => report(false);
  }, [isAsking]);
  const agree = (): void =>
    run(async () => {
      const reply = await task();
      if (reply.ok) setAsking(false);
      return reply;
    });
  return (
    <>
      <button
        type="button"
        className={`button ${className}`}
        aria-label={fullLabel}
        aria-keyshortcuts={hotkey}
        onClick={() => setAsking(true)}
      >
        {label}
      </button>
      {isAsking && (
        <Dialog title={question} onClose={() => setAsking(false)}>
          <p>{children}</p>
          <ErrorText message={error} />
          <button type="button" className="button primary" aria-disabled={isBusy} onClick={agree}>
            {answer}
          </button>
        </Dialog>
      )}
    </>
  );
}
