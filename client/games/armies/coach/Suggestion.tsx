import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { bySeat, otherSeat } from '../../../../shared/engine/seat.ts';
import type { Army } from '../../../../shared/games/armies/army.ts';
import type { Advice } from '../../../../shared/games/armies/coach/advice.ts';
import type { Rules } from '../../../../shared/games/armies/rules.ts';
import { writeArmyText } from '../../../../shared/games/armies/text.ts';
import type { Setup, View } from '../../../../shared/games/armies/view.ts';
import { Button } from '../../../ui/Button.tsx';
import { CopyButton } from '../../../ui/CopyButton.tsx';
import { nameIn } from '../../../ui/player-name.ts';
import type { CoachProps } from '../../game-client.ts';
import { describeStep } from './describe-step.ts';
import { useAdvice } from './use-advice.ts';
import styles from './Suggestion.module.css';

/** `name` is null where the advice is for the viewer. */
function describeAdvice({ changes, rounds: round }: Advice, name: string | null): string {
  if (!changes) {
    return name === null
      ? t`No small change was found. With this new army, you win in round ${round}:`
      : t`No small change was found. With this new army, ${name} wins in round ${round}:`;
  }
  if (changes.length === 0) {
    return name === null
      ? t`Change nothing: played to the end, you win in round ${round}.`
      : t`Change nothing: played to the end, ${name} wins in round ${round}.`;
  }
  const ending =
    name === null ? t`Then you win in round ${round}.` : t`Then ${name} wins in round ${round}.`;
  return [...changes.map(describeStep), ending].join(' ');
}

/** Advises the side that lost or, after a draw, the viewer's side. */
export function Suggestion({
  match,
  mySeat,
  onWatch,
  renderUseButton,
}: CoachProps<Rules, Army, Setup, View>): ReactNode {
  const winner = match.outcome?.winner ?? null;
  const advisedSeat = winner === null ? (mySeat ?? 0) : otherSeat(winner);
  const { armies } = match.setup;
  const search = useAdvice(armies[advisedSeat], armies[otherSeat(advisedSeat)], match.rules.values);
  const name = nameIn(match, advisedSeat);

  const advice = search.state === 'done' ? search.found : null;
  const withoutAdvice = {
    searching: t`Looking for the smallest change that wins…`,
    failed: t`The search could not start. Reload to try again.`,
    done: t`The search found no army that beats this one under these rules. A copy of it would draw, and under budget rules even the best armies can be beaten.`,
  };
  return (
    <div className={styles.suggestion} data-side={advisedSeat}>
      <div role="status">
        <p className="caption">
          {advisedSeat === mySeat ? t`What would have won` : t`What would have won for ${name}`}
        </p>
        <p className={styles.advice}>
          {advice
            ? describeAdvice(advice, advisedSeat === mySeat ? null : name)
            : withoutAdvice[search.state]}
        </p>
        {advice?.changes === null && <pre translate="no">{writeArmyText(advice.army)}</pre>}
      </div>
      {advice && (
        <div className="row">
          <Button
            className="primary"
            onClick={() =>
              onWatch(bySeat((seat) => (seat === advisedSeat ? advice.army : armies[seat])))
            }
          >
            {t`Watch that battle`}
          </Button>
          <CopyButton text={writeArmyText(advice.army)} label={t`Copy that army`} />
          {renderUseButton(advice.army)}
        </div>
      )}
    </div>
  );
}
