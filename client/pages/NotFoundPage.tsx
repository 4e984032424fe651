import type { ReactNode } from 'react';
import { ErrorPage } from '../ui/ErrorPage.tsx';

export function NotFoundPage(): ReactNode {
  return <ErrorPage title="No such page" text="Check the link, or find a match in the lobby." />;
}
