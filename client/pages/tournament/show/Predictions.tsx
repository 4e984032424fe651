import { t } from '@lingui/core/macro';
import crystalBall from 'game-icon:crystal-ball';
import { useState, type ReactNode } from 'react';
import type { Tournament } from '../../../../shared/protocol/tournament.ts';
import { Empty } from '../../../ui/Empty.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import { LoadStatus } from '../../../ui/LoadStatus.tsx';
import { RemovePredictor } from '../organiser/RemovePredictor.tsx';
import { NameDialog } from './NameDialog.tsx';
import { PairingList } from './PairingList.tsx';
import { PickCard } from './PickCard.tsx';
import { scoreText } from './pick-text.ts';
import { predictionsIn, scoreOf, seatIdOf, takesPicks } from './picks.ts';
import { BestPredictors, MyPicks } from './Scores.tsx';
import { usePicks, type Picks } from './use-picks.ts';
import styles from './Predictions.module.css';

const CARDS = 3;

interface PredictionsProps {
  tournament: Tournament;
  myId: string | undefined;
}

function Cards({ tournament, myId, picks }: PredictionsProps & { picks: Picks }): ReactNode {
  /** The pick of a visitor who has yet to give a name. */
  const [firstPick, setFirstPick] = useState<Parameters<Picks['pick']> | null>(null);
  const seatId = seatIdOf(tournament, myId) ?? '';
  const open = tournament.pairings.filter(
    (pairing) => takesPicks(pairing) && !pairing.playerIds.includes(seatId),
  );
  const emptyText =
    tournament.phase === 'open'
      ? t`Just watching? Once it starts, pick the winners here. The best predictor stands beside the podium.`
      : t`There is nothing to pick just now. A match is open from its pairing until its first battle.`;
  return (
    <>
      <PairingList
        tournament={tournament}
        candidates={open}
        label={t`Matches to predict`}
        size={CARDS}
        empty={<Empty icon={crystalBall} text={emptyText} />}
      >
        {(pairing) => (
          <PickCard
            tournament={tournament}
            pairing={pairing}
            picks={picks}
            onPick={(winnerId) =>
              myId ? void picks.pick(pairing.id, winnerId) : setFirstPick([pairing.id, winnerId])
            }
          />
        )}
      </PairingList>
      {firstPick && (
        <NameDialog
          onNamed={() => void picks.pick(...firstPick)}
          onClose={() => setFirstPick(null)}
        />
      )}
    </>
  );
}

/** The guessing game for everyone who is not playing just now. After the end, only its scores. */
export function Predictions({ tournament, myId }: PredictionsProps): ReactNode {
  const picks = usePicks(tournament);
  const predictions = predictionsIn(tournament, picks.saved);
  const score = scoreOf(predictions);
  const isOver = tournament.phase === 'finished';
  const isOrganiser = tournament.organiserIds.includes(myId ?? '');
  // An organiser who has removed the only predictor must still be able to undo that.
  const isShownToOrganiser = isOrganiser && tournament.pairings.some((pairing) => pairing.picks);
  const hasScores =
    predictions.length > 0 || tournament.predictors.length > 0 || isShownToOrganiser;
  if (isOver && !hasScores) return null;
  return (
    <section className="stack" aria-label={t`Predictions`}>
      <div className={styles.head}>
        <h2>{isOver ? t`Predictions` : t`Who will win?`}</h2>
        <p role="status" aria-label={t`Your score`}>
          {score.decided > 0 && (
            <span key={score.correct} className={styles.score}>
              <Icon outline={crystalBall} />
              {scoreText(score)}
            </span>
          )}
        </p>
      </div>
      {!isOver && <Cards tournament={tournament} myId={myId} picks={picks} />}
      <LoadStatus of={picks.fetched} loading={null} />
      {hasScores && (
        <div className={styles.scores}>
          <MyPicks tournament={tournament} predictions={predictions} />
          <BestPredictors tournament={tournament} myId={myId}>
            {isOrganiser && <RemovePredictor tournament={tournament} />}
          </BestPredictors>
        </div>
      )}
    </section>
  );
}
