import type { ReactNode } from 'react';
import { Icon } from './Icon.tsx';
import { PageTitle } from './PageTitle.tsx';

interface NoticeProps {
  icon: string;
  title: string;
  text?: string;
  isBusy?: boolean;
  children?: ReactNode;
}

/** A whole page with one message, such as "Loading" or "No such match". */
export function Notice({ icon, title, text, isBusy = false, children }: NoticeProps): ReactNode {
  return (
    <section className="notice">
      <PageTitle title={title} />
      <Icon outline={icon} className={isBusy ? 'pulse' : ''} />
      <h1>{title}</h1>
      {text && <p className="muted">{text}</p>}
      {children}
    </section>
  );
}
