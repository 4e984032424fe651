import type { ComponentProps, ReactNode } from 'react';
import { Button } from './Button.tsx';
import { ErrorText } from './ErrorText.tsx';
import type { Action } from './use-action.ts';

type FormProps = Omit<ComponentProps<'form'>, 'onSubmit'> & { onSubmit: () => void };

/** A form that calls `onSubmit` instead of navigating. */
export function Form({ onSubmit, className = 'stack', ...rest }: FormProps): ReactNode {
  return (
    <form
      {...rest}
      className={className}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    />
  );
}

/** A form's main button, below the error of its last attempt. */
export function SubmitButton({ action, label }: { action: Action; label: string }): ReactNode {
  return (
    <>
      <ErrorText message={action.error} />
      <Button type="submit" className="primary" aria-disabled={action.isBusy}>
        {label}
      </Button>
    </>
  );
}
