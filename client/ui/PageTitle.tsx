import type { ReactNode } from 'react';

/** The title of the browser's tab. */
export const PageTitle = ({ title }: { title: string }): ReactNode => (
  <title>{`${title} · Muster`}</title>
);
