import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Loadable } from '../net/retry.ts';
import { Button } from './Button.tsx';
import { ErrorPage, type ErrorPageProps } from './ErrorPage.tsx';
import { errorText } from '../i18n/translate.ts';
import { ErrorText } from './ErrorText.tsx';
import { Loading, LoadingText } from './Loading.tsx';

interface LoadStatusProps {
  of: Loadable<unknown>;
  /** Shown until there is a value or an error. */
  loading?: ReactNode;
}

const RetryButton = ({ retry }: Loadable<unknown>): ReactNode => (
  <Button onClick={retry}>{t`Try again`}</Button>
);

/** Shows that a fetch or subscription is loading, or its error with a retry button. */
export function LoadStatus({ of, loading = <LoadingText /> }: LoadStatusProps): ReactNode {
  if (!of.error) return of.value === null && loading;
  return (
    <div className="row">
      <ErrorText message={errorText(of.error)} />
      <RetryButton {...of} />
    </div>
  );
}

interface PageLoadStatusProps extends LoadStatusProps {
  errorTitle: string;
  notFound: ErrorPageProps;
}

/** The same as a whole page, to show in place of a page that has no value yet. */
export function PageLoadStatus({
  of,
  loading = <Loading />,
  errorTitle,
  notFound,
}: PageLoadStatusProps): ReactNode {
  if (!of.error) return loading;
  if (of.error.code === 'ERR_NOT_FOUND') return <ErrorPage {...notFound} />;
  return (
    <ErrorPage title={errorTitle} text={errorText(of.error)}>
      <RetryButton {...of} />
    </ErrorPage>
  );
}
