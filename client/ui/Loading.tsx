import hourglass from 'game-icon:hourglass';
import type { ReactNode } from 'react';
import { Notice } from './Notice.tsx';

export const Loading = (): ReactNode => <Notice icon={hourglass} title="Loading" isBusy />;
