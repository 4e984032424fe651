import { useState, type ReactNode } from 'react';
import { SEATS, type BySeat } from '../../../../shared/engine/seat.ts';
import type { Setup, View } from '../../../../shared/games/arena/battle.ts';
import { describeAttack, titleOf } from '../text.ts';

/** Speech is slower than rounds, so announce only one round in this many, and the knockout. */
const ROUNDS_APART = 6;

interface RoundAnnouncerProps {
  names: BySeat<string>;
  setup: Setup;
  view: View;
}

function sentenceFor({ names, setup, view }: RoundAnnouncerProps): string {
  if (view.round === 0) {
    const sides = SEATS.map((seat) => `${names[seat]}, ${titleOf(setup.fighters[seat])}`);
    return `The battle begins: ${sides.join(', against ')}.`;
  }
  const attacks = (view.log[0]?.attacks ?? []).map(
    (attack) => `${names[attack.by]} ${describeAttack(attack)}. `,
  );
  const health = SEATS.map(
    (seat) => `${names[seat]} ${view.health[seat] === 0 ? 'falls' : `${view.health[seat]} HP`}`,
  );
  return `Round ${view.round}. ${attacks.join('')}${health.join(', ')}.`;
}

export function RoundAnnouncer({ names, setup, view }: RoundAnnouncerProps): ReactNode {
  const [announced, setAnnounced] = useState(view);
  const since = view.round - announced.round;
  if (since < 0 || since >= ROUNDS_APART || (since > 0 && view.health.includes(0)))
    setAnnounced(view);
  return (
    <p className="unseen" role="status">
      {sentenceFor({ names, setup, view: announced })}
    </p>
  );
}
