import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { ErrorPage } from '../ui/ErrorPage.tsx';

export function NotFoundPage(): ReactNode {
  return (
    <ErrorPage title={t`No such page`} text={t`Check the link, or find a match in the lobby.`} />
  );
}
