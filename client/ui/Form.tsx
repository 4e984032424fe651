import type { ComponentProps, ReactNode } from 'react';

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
