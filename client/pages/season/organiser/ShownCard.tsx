import { t } from '@lingui/core/macro';
import { useState, type ReactNode } from 'react';
import { Link } from 'wouter';
import type { Season } from '../../../../shared/protocol/season.ts';
import { cardPath } from '../../../net/address.ts';
import { request } from '../../../net/request.ts';
import { useShareLink } from '../../../net/use-api.ts';
import { Confirm } from '../../../ui/Confirm.tsx';
import { LoadingText } from '../../../ui/Loading.tsx';
import { MemberCard, type CardHolder } from './MemberCard.tsx';
import { cardsPath } from './paths.ts';

/** One member's card on the screen, where their phone can scan it. */
export function ShownCard({ season, member }: { season: Season; member: CardHolder }): ReactNode {
  const { memberId, name, team, card } = member;
  const link = useShareLink(cardPath(season.id, card));
  const [firstCard] = useState(card);
  return (
    <>
      {link ? (
        <MemberCard seasonName={season.name} name={name} team={team} code={card} link={link} />
      ) : (
        <LoadingText />
      )}
      <p className="muted" role="status">
        {card === firstCard
          ? t`Whoever scans it plays as this member, so keep it off the projector.`
          : t`This is the new card. The old one no longer works.`}
      </p>
      <Link href={cardsPath(season.id, memberId)} className="button primary">
        {t`Print this card`}
      </Link>
      <Confirm
        label={t`Replace a lost card`}
        className=""
        question={t`Replace this card?`}
        answer={t`Yes, replace it`}
        task={() => request('season:replaceCards', { seasonId: season.id, memberIds: [memberId] })}
      >
        {t`The old code stops working, and every device that plays as this member must check in again. One that has their seat in a night keeps it until they do. Their points stay.`}
      </Confirm>
    </>
  );
}
