import { useMemo, type ReactNode } from 'react';
import { SEATS } from '../../../../shared/engine/seat.ts';
import type { Army } from '../../../../shared/games/armies/army.ts';
import { startBattle } from '../../../../shared/games/armies/battle.ts';
import { unitReports } from '../../../../shared/games/armies/coach/report.ts';
import type { Rules } from '../../../../shared/games/armies/rules.ts';
import type { Setup, View } from '../../../../shared/games/armies/view.ts';
import { seatName } from '../../../ui/player-name.ts';
import type { CoachProps } from '../../game-client.ts';
import { Suggestion } from './Suggestion.tsx';
import { UnitReports } from './UnitReports.tsx';
import styles from './UnitReports.module.css';

export default function Coach(props: CoachProps<Rules, Army, Setup, View>): ReactNode {
  const { setup, rules, tick } = props.match;
  const report = useMemo(() => unitReports(setup.armies, rules.values, tick), [setup, rules, tick]);
  const { fighters } = startBattle(setup.armies, rules.values);
  const maxDamage = Math.max(1, ...report.flat().flatMap(({ dealt, taken }) => [dealt, taken]));
  return (
    <>
      <Suggestion {...props} />
      {tick > 0 && (
        <div className={styles.tables}>
          {SEATS.map((side) => (
            <div key={side} className={styles.army}>
              <UnitReports
                side={side}
                player={seatName(props.match, side)}
                fighters={fighters[side]}
                reports={report[side]}
                maxDamage={maxDamage}
              />
              {props.renderChallengeButton(setup.armies[side], side)}
            </div>
          ))}
        </div>
      )}
    </>
  );
}
