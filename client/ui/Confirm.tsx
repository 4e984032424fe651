import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { ActionButton } from './ActionButton.tsx';
import { Button } from './Button.tsx';
import { Dialog } from './Dialog.tsx';
import { ErrorText } from './ErrorText.tsx';
import { isPageKey } from './keys.ts';
import { useAction, type Task } from './use-action.ts';

interface ConfirmProps {
  label: string;
  /** For screen readers, where several buttons share a label. */
  fullLabel?: string;
  className?: string;
  /** A lower-case letter that also opens the dialog. */
  hotkey?: string;
  question: string;
  answer: string;
  task: Task;
  /** Called with `true` when the dialog opens, and with `false` when it closes for any reason. */
  onOpenChange?: (isOpen: boolean) => void;
  /** Explains the consequences. */
  children: ReactNode;
}

/** A button that asks for confirmation before it runs an irreversible task. */
export function Confirm(props: ConfirmProps): ReactNode {
  const { label, fullLabel, className = 'quiet', question, answer, task, children } = props;
  const [isOpen, setOpen] = useState(false);
  const action = useAction();
  const { hotkey } = props;
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (isPageKey(event) && event.key.toLowerCase() === hotkey) setOpen(true);
    };
    if (hotkey) window.addEventListener('keydown', onKey);
    return () => window.removeEventListener('keydown', onKey);
  }, [hotkey]);
  const report = useEffectEvent((isShown: boolean): void => props.onOpenChange?.(isShown));
  useEffect(() => {
    if (!isOpen) return undefined;
    report(true);
    return () => report(false);
  }, [isOpen]);
  const confirm: Task = async () => {
    const reply = await task();
    if (reply.ok) setOpen(false);
    return reply;
  };
  return (
    <>
      <Button
        className={className}
        aria-label={fullLabel}
        aria-keyshortcuts={hotkey}
        onClick={() => setOpen(true)}
      >
        {label}
      </Button>
      {isOpen && (
        <Dialog title={question} onClose={() => setOpen(false)}>
          <p>{children}</p>
          <ErrorText message={action.error} />
          <ActionButton action={action} task={confirm} className="primary">
            {answer}
          </ActionButton>
        </Dialog>
      )}
    </>
  );
}
