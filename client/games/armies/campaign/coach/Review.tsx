import { t } from '@lingui/core/macro';
import { useState, type ReactNode } from 'react';
import { at } from '../../../../../shared/engine/at.ts';
import { otherSeat, SEATS } from '../../../../../shared/engine/seat.ts';
import type { Army } from '../../../../../shared/games/armies/army.ts';
import {
  battlesToReview,
  turningPoint,
  type FoughtBattle,
} from '../../../../../shared/games/armies/campaign/coach/history.ts';
import type { Rules } from '../../../../../shared/games/armies/campaign/rules.ts';
import { winsIn } from '../../../../../shared/games/armies/campaign/state.ts';
import type { Setup, View } from '../../../../../shared/games/armies/campaign/view.ts';
import { leaderOf } from '../../../../../shared/games/armies/campaign/rules.ts';
import { nameIn, seatName } from '../../../../ui/player-name.ts';
import type { CoachProps } from '../../../game-client.ts';
import { ArmyRow } from './ArmyRow.tsx';
import { BattleList } from './BattleList.tsx';
import { Suggestion } from './Suggestion.tsx';
import { useWhatIf } from './use-what-if.ts';
import styles from './Review.module.css';

interface ReviewProps extends CoachProps<Rules, Army, Setup, View> {
  /** At least one. */
  battles: FoughtBattle[];
}

/** For a campaign whose loser left it without being behind. */
function describeEarlyEnd({ match, mySeat, battles }: ReviewProps): string {
  const leader = leaderOf(winsIn(battles.map(({ winner }) => winner)));
  if (leader === null)
    return t`The campaign ended early with the score level, so no battle decided it.`;
  return leader === mySeat
    ? t`You were ahead when you left the campaign, so no battle decided it.`
    : t`${{ player: nameIn(match, leader) }} was ahead on leaving the campaign, so no battle decided it.`;
}

function describeTurningPoint(props: ReviewProps, turning: FoughtBattle | null): string {
  const { match, mySeat } = props;
  const winner = match.outcome?.winner ?? null;
  if (winner === null) return t`The campaign was drawn, so no battle decided it.`;
  if (!turning) return describeEarlyEnd(props);
  const battle = turning.number;
  return winner === mySeat
    ? t`You took the lead for good in battle ${battle}.`
    : t`${{ player: nameIn(match, winner) }} took the lead for good in battle ${battle}.`;
}

function describeBattle({ match, mySeat }: ReviewProps, fought: FoughtBattle): string {
  const { number: battle, winner, rounds: round } = fought;
  if (winner === null) return t`Battle ${battle} was drawn in round ${round}`;
  return winner === mySeat
    ? t`You won battle ${battle} in round ${round}`
    : t`${{ player: nameIn(match, winner) }} won battle ${battle} in round ${round}`;
}

/** Opens on a battle that the viewer, or else the campaign's loser, could have won. */
export function Review(props: ReviewProps): ReactNode {
  const { match, mySeat, battles, renderChallengeButton } = props;
  const rules = match.rules.values;
  const [chosenNumber, choose] = useState<number | null>(null);
  const winner = match.outcome?.winner ?? null;
  const loser = winner === null ? (mySeat ?? 0) : otherSeat(winner);
  const turning = turningPoint(battles, winner);

  const hasWonAll = battles.every((battle) => battle.winner === mySeat);
  const reviewed = mySeat === null || hasWonAll ? loser : mySeat;
  const lost = battlesToReview(battles, reviewed, reviewed === loser ? turning : null);
  const isSingle = chosenNumber !== null || lost.length === 0;
  const candidates = isSingle ? [at(battles, (chosenNumber ?? battles.length) - 1)] : lost;
  const first = at(candidates, 0);
  const advisedSeat = first.winner === null ? reviewed : otherSeat(first.winner);
  const search = useWhatIf(candidates, advisedSeat, rules);
  const shown =
    search.state === 'done' && search.found ? at(battles, search.found.battle - 1) : first;

  return (
    <>
      <p className={styles.summary}>{describeTurningPoint(props, turning)}</p>
      <BattleList match={match} battles={battles} shown={shown.number} onChoose={choose} />
      {mySeat !== null && hasWonAll && (
        <p className="muted">{t`You won every battle, so the coach looks for your army’s weak spot.`}</p>
      )}
      {turning === first && shown !== first && (
        <p className="muted">
          {t`The search found no affordable army that wins battle ${{ battle: first.number }}, but it did find one for battle ${{ otherBattle: shown.number }}.`}
        </p>
      )}
      <div className={styles.columns}>
        <div className="stack">
          <h3 className={styles.heading}>{describeBattle(props, shown)}</h3>
          {SEATS.map((side) => (
            <div key={side} className={styles.army} data-side={side} data-part="fielded">
              <div className={styles.owner}>
                <p className="clip">
                  <bdi>{seatName(match, side)}</bdi>
                </p>
                {renderChallengeButton(shown.armies[side], side)}
              </div>
              <ArmyRow army={shown.armies[side]} side={side} rules={rules} />
            </div>
          ))}
        </div>
        <Suggestion
          battle={shown}
          seat={advisedSeat}
          player={advisedSeat === mySeat ? null : nameIn(match, advisedSeat)}
          search={search}
          rules={rules}
        />
      </div>
    </>
  );
}
