import { t } from '@lingui/core/macro';
import hourglass from 'game-icon:hourglass';
import type { ReactNode } from 'react';
import { Notice } from './Notice.tsx';

export const Loading = (): ReactNode => <Notice icon={hourglass} title={t`Loading`} isBusy />;

/** For a part of a page. */
export const LoadingText = (): ReactNode => <p className="muted">{t`Loading…`}</p>;
