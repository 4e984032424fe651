import type { ReactNode } from 'react';
import { bySeat, otherSeat } from '../../../../shared/engine/seat.ts';
import type { Army } from '../../../../shared/games/armies/army.ts';
import type { Advice } from '../../../../shared/games/armies/coach/advice.ts';
import type { Rules } from '../../../../shared/games/armies/rules.ts';
import { writeArmyText } from '../../../../shared/games/armies/text.ts';
import type { Setup, View } from '../../../../shared/games/armies/view.ts';
import { Button } from '../../../ui/Button.tsx';
import { CopyButton } from '../../../ui/CopyButton.tsx';
import { asSentence } from '../../../i18n/translate.ts';
import { nameIn } from '../../../ui/player-name.ts';
import type { CoachProps } from '../../game-client.ts';
import { useAdvice } from './use-advice.ts';
import styles from './Suggestion.module.css';

function describeAdvice({ changes, rounds }: Advice, whoWins: string): string {
  const ending = `${whoWins} in round ${rounds}`;
  if (changes?.length === 0) return `Change nothing: played to the end, ${ending}.`;
  if (changes) return asSentence(`${changes.join(', then ')}, and ${ending}`);
  return `No small change was found. With this new army, ${ending}:`;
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
    searching: 'Looking for the smallest change that wins…',
    failed: 'The search could not start. Reload to try again.',
    done: 'The search found no army that beats this one under these rules. A copy of it would draw, and under budget rules even the best armies can be beaten.',
  };
  return (
    <div className={styles.suggestion} data-side={advisedSeat}>
      <div role="status">
        <p className="caption">
          {advisedSeat === mySeat ? 'What would have won' : `What would have won for ${name}`}
        </p>
        <p className={styles.advice}>
          {advice
            ? describeAdvice(advice, advisedSeat === mySeat ? 'you win' : `${name} wins`)
            : withoutAdvice[search.state]}
        </p>
        {advice?.changes === null && <pre>{writeArmyText(advice.army)}</pre>}
      </div>
      {advice && (
        <div className="row">
          <Button
            className="primary"
            onClick={() =>
              onWatch(bySeat((seat) => (seat === advisedSeat ? advice.army : armies[seat])))
            }
          >
            Watch that battle
          </Button>
          <CopyButton text={writeArmyText(advice.army)} label="Copy that army" />
          {renderUseButton(advice.army)}
        </div>
      )}
    </div>
  );
}
