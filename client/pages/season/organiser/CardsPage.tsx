import { plural, t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import scroll from 'game-icon:scroll-unfurled';
import { useState, type ReactNode } from 'react';
import { Link, useSearchParams } from 'wouter';
import { useApi, useShareLink } from '../../../net/use-api.ts';
import { Button } from '../../../ui/Button.tsx';
import { Choice } from '../../../ui/Choice.tsx';
import { Empty } from '../../../ui/Empty.tsx';
import { Select } from '../../../ui/Field.tsx';
import { LanguageSwitch } from '../../../ui/LanguageSwitch.tsx';
import { useRootAttribute } from '../../../ui/use-root-attribute.ts';
import { THIS_DEVICE } from '../../ShareLink.tsx';
import { CARDS_PER_SHEET, CardSheets, useDrawnCount } from './CardSheets.tsx';
import { MemberList } from './MemberList.tsx';
import { membersPath } from './paths.ts';
import { RosterPage, type RosterProps } from './RosterPage.tsx';
import styles from './CardsPage.module.css';

const WHOSE = {
  everyone: t({ message: 'Everyone', context: 'cards', comment: 'A choice under "Cards for".' }),
  some: t({ message: 'Some', context: 'cards', comment: 'A choice under "Cards for".' }),
};

function Cards({ season, roster }: RosterProps): ReactNode {
  useRootAttribute('data-cards');
  const linkedId = useSearchParams()[0].get('member');
  const [isEveryone, setEveryone] = useState(!linkedId);
  const [chosenIds, setChosenIds] = useState(linkedId ? [linkedId] : []);
  const [address, setAddress] = useState<string | null>(null);
  const addresses = useApi('GET /api/server').value?.addresses ?? [];
  const base = useShareLink('', address);
  const holders = roster.members.flatMap(({ card, ...rest }) => (card ? { ...rest, card } : []));
  const printed = holders.filter(({ memberId }) => isEveryone || chosenIds.includes(memberId));
  const drawnCount = useDrawnCount(base ? printed.length : 0);
  const isReady = printed.length > 0 && drawnCount === printed.length;
  const sheets = Math.ceil(printed.length / CARDS_PER_SHEET);
  const toggle = (id: string): void =>
    setChosenIds(
      chosenIds.includes(id) ? chosenIds.filter((each) => each !== id) : [...chosenIds, id],
    );

  if (holders.length === 0) {
    return (
      <div className={clsx('stack', styles.controls)}>
        <Empty
          icon={scroll}
          text={t`Each member gets a card, and the season has no members yet.`}
        />
        <Link href={membersPath(season.id)} className="button primary">
          {t`Add members`}
        </Link>
      </div>
    );
  }
  return (
    <>
      <section className={clsx('panel stack', styles.controls)} aria-label={t`Printing`}>
        <p className="muted">
          {t`A card makes any phone play as its member, so hand each one only to its owner. Eight fit on a sheet of A4 or Letter.`}
        </p>
        <Choice
          legend={t({
            message: 'Cards for',
            comment: 'Whose personal cards to print: "Everyone" or "Some".',
          })}
          options={['everyone', 'some']}
          value={isEveryone ? 'everyone' : 'some'}
          labelOf={(who) => WHOSE[who]}
          onChange={(who) => setEveryone(who === 'everyone')}
        />
        <div className="row">
          <LanguageSwitch showsName />
          <p className="muted">{t`The cards are printed in the language of this page.`}</p>
        </div>
        {addresses.length > 1 && (
          <Select
            label={t`Address in the QR codes`}
            options={[null, ...addresses]}
            value={address}
            labelOf={(each) => each ?? t({ message: 'Automatic', context: 'address' })}
            onChange={setAddress}
          />
        )}
        {base && THIS_DEVICE.test(`${base}/`) && (
          <p className="warning">
            {t`The server is on no network, so a phone cannot open these QR codes as links. The cards still work from a night's page.`}
          </p>
        )}
        <div className="row">
          <Button className="primary" disabled={!isReady} onClick={() => window.print()}>
            {t`Print`}
          </Button>
          <p role="status">
            {printed.length === 0
              ? t`Choose the members below.`
              : isReady
                ? t`${plural({ cards: printed.length }, { one: '# card', other: '# cards' })} on ${plural(sheets, { one: '# sheet', other: '# sheets' })}`
                : t`Drawing the cards…`}
          </p>
        </div>
        {!isEveryone && (
          <MemberList label={t`Members`} members={holders} chosenIds={chosenIds} onPick={toggle} />
        )}
      </section>
      {base && <CardSheets season={season} members={printed.slice(0, drawnCount)} base={base} />}
    </>
  );
}

export default function CardsPage({ seasonId }: { seasonId: string }): ReactNode {
  return (
    <RosterPage seasonId={seasonId} title={t`Personal cards`}>
      {(props) => <Cards {...props} />}
    </RosterPage>
  );
}
