import { plural, t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import scroll from 'game-icon:scroll-unfurled';
import { useState, type ReactNode } from 'react';
import { Link } from 'wouter';
import { seasonPath } from '../../../net/address.ts';
import { Empty } from '../../../ui/Empty.tsx';
import { RosterImport } from '../roster/RosterImport.tsx';
import { Guests } from './Guests.tsx';
import { MemberDialog } from './MemberDialog.tsx';
import { MemberList } from './MemberList.tsx';
import { cardsPath } from './paths.ts';
import { RosterPage, type RosterProps } from './RosterPage.tsx';
import styles from './MembersPage.module.css';

function Members({ season, roster }: RosterProps): ReactNode {
  const [pickedId, setPickedId] = useState<string | null>(null);
  const { members } = roster;
  const picked = members.find(({ memberId }) => memberId === pickedId);
  if (members.length === 0) return <Empty icon={scroll} text={t`The season has no members yet.`} />;
  return (
    <section className="stack" aria-label={t`Members`}>
      <div className={clsx('row', styles.head)}>
        <h2>{plural({ count: members.length }, { one: '# member', other: '# members' })}</h2>
        <Link href={cardsPath(season.id)} className="button">
          {t`Print cards`}
        </Link>
      </div>
      <p className="muted">
        {t`Choose a name to rename, merge or remove it, or to see its card. Anyone with the season's link can see these names, and every public night links to the season.`}
      </p>
      <MemberList label={t`Members`} members={members} onPick={setPickedId} />
      {picked && (
        <MemberDialog
          season={season}
          roster={roster}
          member={picked}
          onClose={() => setPickedId(null)}
        />
      )}
    </section>
  );
}

export default function MembersPage({ seasonId }: { seasonId: string }): ReactNode {
  return (
    <RosterPage seasonId={seasonId} title={t`Members`}>
      {(props) => (
        <div className={styles.columns}>
          <div className={styles.column}>
            {!props.season.closed && <Guests {...props} />}
            <Members {...props} />
          </div>
          <div className={styles.column}>
            {props.season.closed ? (
              <p className="panel">{t`The season is closed. Reopen it to add members.`}</p>
            ) : (
              <RosterImport seasonId={seasonId} />
            )}
            <Link href={seasonPath(seasonId)} className="button">
              {t`Back to the season`}
            </Link>
          </div>
        </div>
      )}
    </RosterPage>
  );
}
