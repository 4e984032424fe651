import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import './double-tap-guard.ts';
import { useEffectEvent, useId, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { Button, IconButton } from './Button.tsx';
import { closeOnBack } from './dialog-history.ts';
import styles from './Dialog.module.css';

interface DialogProps {
  title: string;
  onClose: () => void;
  isWide?: boolean;
  children: ReactNode;
}

/** Modal for as long as it is rendered, and Back closes it. On a phone it is a sheet at the bottom. */
export function Dialog({ title, onClose, isWide = false, children }: DialogProps): ReactNode {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    // Closing it before it leaves the page restores the focus.
    return () => dialog?.close();
  }, []);
  const close = useEffectEvent(onClose);
  useLayoutEffect(() => closeOnBack(() => close()), []);

  return (
    <dialog
      ref={ref}
      className={clsx(styles.dialog, isWide && styles.wide)}
      aria-labelledby={titleId}
      onCancel={(event) => {
        // A dismissed file picker sends a `cancel` of its own.
        if (event.target === event.currentTarget) onClose();
      }}
      onMouseDown={(event) => {
        if (event.target === event.currentTarget) onClose();
      }}
    >
      <div className={styles.head}>
        <h2 id={titleId}>{title}</h2>
        <IconButton glyph="close" label={t`Close`} onClick={onClose} />
      </div>
      <div className={clsx('stack', styles.body)}>{children}</div>
    </dialog>
  );
}

interface DialogButtonProps extends Pick<DialogProps, 'title' | 'isWide'> {
  label: ReactNode;
  /** For screen readers, where several buttons share a label. */
  fullLabel?: string;
  className?: string;
  /** A function is called only while the dialog is open. */
  children: ReactNode | ((close: () => void) => ReactNode);
}

/** A button, and the dialog that it opens. */
export function DialogButton(props: DialogButtonProps): ReactNode {
  const { label, fullLabel, className, title, isWide, children } = props;
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <Button className={className} aria-label={fullLabel} onClick={() => setOpen(true)}>
        {label}
      </Button>
      {isOpen && (
        <Dialog title={title} isWide={isWide} onClose={close}>
          {typeof children === 'function' ? children(close) : children}
        </Dialog>
      )}
    </>
  );
}
