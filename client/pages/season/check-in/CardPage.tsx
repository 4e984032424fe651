import type { ReactNode } from 'react';
import { SeasonLoader } from '../SeasonLoader.tsx';

export default function CardPage({ seasonId }: { seasonId: string }): ReactNode {
  return <SeasonLoader seasonId={seasonId}>{({ name }) => <h1>{name}</h1>}</SeasonLoader>;
}
