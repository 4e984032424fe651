import lostBanner from 'game-icon:tattered-banner';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Notice } from '../ui/Notice.tsx';

export function DeadEnd({ title, text }: { title: string; text: string }): ReactNode {
  return (
    <Notice icon={lostBanner} title={title} text={text}>
      <Link href="/" className="button primary">
        Back to the lobby
      </Link>
    </Notice>
  );
}

export function NotFoundPage(): ReactNode {
  return <DeadEnd title="No such page" text="Check the link, or find a match in the lobby." />;
}
