import { t } from '@lingui/core/macro';
import keyIcon from 'game-icon:key';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Roster, Season } from '../../../../shared/protocol/season.ts';
import { seasonPath } from '../../../net/address.ts';
import { identity } from '../../../net/identity.ts';
import { useStore } from '../../../net/store.ts';
import { useRoster } from '../../../net/use-season.ts';
import { Glyph } from '../../../ui/Icon.tsx';
import { Landscape } from '../../../ui/Landscape.tsx';
import { LoadStatus } from '../../../ui/LoadStatus.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { PageTitle } from '../../../ui/PageTitle.tsx';
import { SeasonLoader } from '../SeasonLoader.tsx';
import { seasonClaimPath } from './paths.ts';
import styles from './RosterPage.module.css';

export interface RosterProps {
  season: Season;
  roster: Roster;
}

export type RosterMember = Roster['members'][number];

interface RosterPageProps {
  seasonId: string;
  title: string;
  children: (props: RosterProps) => ReactNode;
}

function Page({ season, title, children }: RosterPageProps & { season: Season }): ReactNode {
  const roster = useRoster(season.id);
  return (
    <>
      <PageTitle title={`${title} · ${season.name}`} />
      <div className={styles.header}>
        <Landscape />
        <Link href={seasonPath(season.id)} className={styles.back}>
          <Glyph name="left" />
          <bdi className="clip">{season.name}</bdi>
        </Link>
        <h1>{title}</h1>
      </div>
      <div className="page">
        <LoadStatus of={roster} />
        {roster.value && children({ season, roster: roster.value })}
      </div>
    </>
  );
}

/** The frame of a page that needs the roster, which only the season's organisers may see. */
export function RosterPage(props: RosterPageProps): ReactNode {
  const { seasonId } = props;
  const myId = useStore(identity)?.id ?? '';
  return (
    <SeasonLoader seasonId={seasonId}>
      {(season) =>
        season.organiserIds.includes(myId) ? (
          <Page {...props} season={season} />
        ) : (
          <Notice
            icon={keyIcon}
            title={t`For the organiser only`}
            text={t`This device does not organise the season, so it cannot see the members' cards or change the roster.`}
          >
            <Link href={seasonClaimPath(seasonId)} className="button primary">
              {t`I have the organiser's key`}
            </Link>
            <Link href={seasonPath(seasonId)} className="button quiet">
              {t`Back to the season`}
            </Link>
          </Notice>
        )
      }
    </SeasonLoader>
  );
}
