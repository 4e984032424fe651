import { clsx } from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import { Glyph } from './Icon.tsx';

type ButtonProps = ComponentProps<'button'>;

/** A button in the site's style. Unlike a bare `<button>`, it submits no form by default. */
export function Button({ className, ...rest }: ButtonProps): ReactNode {
  return <button type="button" className={clsx('button', className)} {...rest} />;
}

interface IconButtonProps extends ButtonProps {
  glyph: ComponentProps<typeof Glyph>['name'];
  /** For screen readers. */
  label: string;
}

export function IconButton({ glyph, label, className, ...rest }: IconButtonProps): ReactNode {
  return (
    <Button className={clsx('quiet square', className)} aria-label={label} {...rest}>
      <Glyph name={glyph} />
    </Button>
  );
}
