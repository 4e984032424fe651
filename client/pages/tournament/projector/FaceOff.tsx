import { select, t } from '@lingui/core/macro';
import { Suspense, type ReactNode } from 'react';
import { bySeat, SEATS, type Seat } from '../../../../shared/engine/seat.ts';
import { Picture } from '../../../art/Picture.tsx';
import { banner } from '../../../art/scenery.ts';
import type { GameClient } from '../../../games/game-client.ts';
import { useApi } from '../../../net/use-api.ts';
import { Glyph } from '../../../ui/Icon.tsx';
import { StartCountdown } from '../../../ui/StartCountdown.tsx';
import { Clock } from '../../Clock.tsx';
import { entrantName } from '../labels.ts';
import { CrowdSplit } from '../show/CrowdSplit.tsx';
import type { FeaturedPairingProps } from './featured-props.ts';
import { HeadToHead, RecordTonight } from './Record.tsx';
import { Scenery } from './Scenery.tsx';
import { startStatus } from './start-status.ts';
import { lastGameOf } from './tonight.ts';
import styles from './FaceOff.module.css';

const BANNERS = bySeat(banner);
/** A longer name gets smaller letters, and may take two lines. */
const SHORT_NAME = 12;

type SideProps = FeaturedPairingProps & { side: Seat };

function Player({ tournament, pairing, side }: SideProps): ReactNode {
  const playerId = pairing.sides[side];
  const name = entrantName(tournament, playerId);
  const isReady = !pairing.live?.waitingFor.includes(playerId ?? '');
  return (
    <div className={styles.player} data-side={side}>
      <Picture drawing={BANNERS[side]} viewBox="-44 0 88 118" className={styles.banner} />
      <div className={styles.about}>
        <h2 data-long={name.length > SHORT_NAME}>
          <bdi>{name}</bdi>
        </h2>
        <RecordTonight tournament={tournament} pairing={pairing} side={side} />
        <p className={styles.readiness} data-ready={isReady}>
          {isReady && <Glyph name="check" />}
          {isReady ? t({ message: 'Ready', context: 'status' }) : t`Building…`}
        </p>
      </div>
    </div>
  );
}

const lastLoadoutCaption = ({ loadoutKind }: GameClient): string =>
  select(loadoutKind, {
    army: 'Last army',
    deck: 'Last deck',
    fighter: 'Last fighter',
    plan: 'Last plan',
    other: 'Last starting bonus',
  });

/** It comes from a finished match, so it gives away nothing that is being built. */
function LastLoadout({
  tournament,
  game,
  pairing,
  side,
  matchId,
}: SideProps & { matchId: string }): ReactNode {
  const { value: match } = useApi('GET /api/matches/:id', { params: { id: matchId } });
  const entrant = tournament.standings.find(({ playerId }) => playerId === pairing.sides[side]);
  const ids = [entrant?.playerId, ...(entrant?.formerPlayerIds ?? [])];
  if (match?.phase !== 'finished' || !match.view) return null;
  const seated = match.seats.map((occupant) => occupant?.playerId);
  const seat = SEATS.find((each) => ids.includes(seated[each]));
  if (seat === undefined) return null;
  return (
    <figure className={styles.last} data-side={side}>
      {game.Lineup ? (
        <div className={styles.lineup}>
          <game.Lineup match={match} seat={seat} side={side} />
        </div>
      ) : (
        <div className={styles.miniBoard}>
          <game.MiniBoard setup={match.setup} view={match.view} />
        </div>
      )}
      <figcaption>{game.Lineup ? lastLoadoutCaption(game) : t`Last match`}</figcaption>
    </figure>
  );
}

/** What the two fielded last. Before their first games, what the game offers. */
function Field(props: FeaturedPairingProps): ReactNode {
  const { tournament, game, featured, pairing } = props;
  const lastIds = pairing.sides.map((id) => lastGameOf(tournament, id ?? '', featured.matchId));
  if (!lastIds.some(Boolean)) {
    if (pairing.live?.start === 'countdown') return null;
    return (
      <div className={styles.offer}>
        {game.Market ? <game.Market rules={tournament.rules.values} /> : <game.Poster />}
      </div>
    );
  }
  return SEATS.map(
    (side) =>
      lastIds[side] && <LastLoadout key={side} {...props} side={side} matchId={lastIds[side]} />,
  );
}

/** The featured match before its battle: who plays, who is ready, and what the crowd expects. */
export function FaceOff(props: FeaturedPairingProps): ReactNode {
  const { tournament, game, pairing } = props;
  const status = startStatus(tournament, pairing, game.loadoutKind);
  return (
    <section className={styles.faceOff} aria-label={t`Featured match`}>
      <Scenery />
      {SEATS.map((side) => (
        <Player key={side} {...props} side={side} />
      ))}
      <div className={styles.middle}>
        <div className={styles.status} role="status">
          {status.text}
        </div>
        <p className={styles.clock}>
          <Clock until={status.deadline} />
        </p>
        <HeadToHead {...props} />
      </div>
      <Suspense>
        <Field {...props} />
      </Suspense>
      {status.countdownTo !== undefined && (
        <div className={styles.countdown}>
          <StartCountdown deadline={status.countdownTo} />
        </div>
      )}
      <div className={styles.crowd}>
        <CrowdSplit tournament={tournament} pairing={pairing} />
      </div>
    </section>
  );
}
