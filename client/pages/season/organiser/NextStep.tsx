import { plural, t } from '@lingui/core/macro';
import swords from 'game-icon:crossed-swords';
import laurels from 'game-icon:laurels-trophy';
import scroll from 'game-icon:scroll-unfurled';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Season } from '../../../../shared/protocol/season.ts';
import { tournamentPath } from '../../../net/address.ts';
import { request } from '../../../net/request.ts';
import { Confirm } from '../../../ui/Confirm.tsx';
import { isolated } from '../../../ui/player-name.ts';
import { NewNightButton } from './NewNightButton.tsx';
import { NextNightButton } from './NextNightButton.tsx';
import { membersPath } from './paths.ts';
import { Step } from './Step.tsx';

function FirstStep({ season }: { season: Season }): ReactNode {
  const members = season.standings.length;
  const firstNight = { season, label: t`Create the first night` };
  return members === 0 ? (
    <Step
      icon={scroll}
      title={t`Gather your club`}
      text={
        season.enrolsGuests
          ? t`Paste the names or upload a spreadsheet. Or start without them, and whoever plays a night becomes a member.`
          : t`Paste the names or upload a spreadsheet. Only members earn points.`
      }
    >
      <Link href={membersPath(season.id)} className="button primary">
        {t`Add members`}
      </Link>
      <NewNightButton {...firstNight} />
    </Step>
  ) : (
    <Step
      icon={swords}
      title={t`Ready for the first night`}
      text={t`The season has ${plural(members, { one: '# member', other: '# members' })}. Print their cards, or let them pick their names on the night. Write down the organiser's key: at another venue, this browser needs it.`}
    >
      <NewNightButton {...firstNight} className="primary" />
    </Step>
  );
}

function Closed({ seasonId }: { seasonId: string }): ReactNode {
  return (
    <Step
      icon={laurels}
      title={t`The season is closed`}
      text={t`It takes no new nights or members, and its table stays here for everyone to see.`}
    >
      <Confirm
        label={t`Reopen the season`}
        className=""
        question={t`Reopen the season?`}
        answer={t`Yes, reopen it`}
        task={() => request('season:close', { seasonId, closed: false })}
      >
        {t`It takes nights again, and has no champion until you close it once more.`}
      </Confirm>
    </Step>
  );
}

/** The one thing that the organiser most likely came to do. */
export function NextStep({ season }: { season: Season }): ReactNode {
  const { id, closed, tournaments } = season;
  if (closed) return <Closed seasonId={id} />;
  if (tournaments.length === 0) return <FirstStep season={season} />;

  const otherNight = (label: string): ReactNode => (
    <NewNightButton season={season} label={label} className="quiet" />
  );
  const unfinished = tournaments.filter(({ phase }) => phase !== 'finished');
  const current = unfinished.find(({ phase }) => phase !== 'open') ?? unfinished[0];
  if (!current) {
    return (
      <Step
        icon={swords}
        title={t`Ready for the next night`}
        text={t`It has the settings of the last night, and is seeded by the table.`}
      >
        <NextNightButton seasonId={id} />
        {otherNight(t`A night with other settings`)}
      </Step>
    );
  }
  const night = isolated(current.name);
  const isWaiting = current.phase === 'open';
  return (
    <Step
      icon={swords}
      title={isWaiting ? t`A night is waiting` : t`A night is under way`}
      text={
        isWaiting
          ? t`${night} is open for entries. Its page has the join code and the Start button.`
          : t`${night} counts for the table once it has finished.`
      }
    >
      <Link href={tournamentPath(current.id)} className="button primary">
        {t`Open the night`}
      </Link>
      {otherNight(t`Create another night`)}
    </Step>
  );
}
