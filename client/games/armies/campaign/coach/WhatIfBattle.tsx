import { t } from '@lingui/core/macro';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { BySeat } from '../../../../../shared/engine/seat.ts';
import type { Army } from '../../../../../shared/games/armies/army.ts';
import { roundMs } from '../../../../../shared/games/armies/pace.ts';
import type { Rules } from '../../../../../shared/games/armies/rules.ts';
import { customItemsAmong, type Setup } from '../../../../../shared/games/armies/view.ts';
import { Button } from '../../../../ui/Button.tsx';
import { useStable } from '../../../../ui/use-stable.ts';
import { Field } from '../../scene/Field.tsx';
import { HealthBars } from '../../scene/HealthBars.tsx';
import { usePlayback, type Step } from '../../scene/use-playback.ts';
import styles from './WhatIfBattle.module.css';

/** Faster than a single Armies battle, like the battles of a campaign. */
const SPEED = 1.6;

const stepFrom = (tick: number): Step => ({ to: tick + 1, ms: roundMs(tick + 1) / SPEED });

function Playback({ setup }: { setup: Setup }): ReactNode {
  const figure = useRef<HTMLElement>(null);
  const { shown, winner } = usePlayback(setup, stepFrom);
  const { round, formation } = shown;
  const { tick } = round;

  useEffect(() => {
    figure.current?.scrollIntoView({ block: 'nearest' });
  }, []);

  return (
    <figure ref={figure} className={styles.playback} data-part="what-if">
      <Field round={round} winner={winner} className={styles.field}>
        {(layout) => <HealthBars layout={layout} formation={formation} />}
      </Field>
      <figcaption className="caption">
        {winner === undefined
          ? t`What if: round ${{ round: Math.max(1, tick) }}`
          : t`What if: won in round ${{ round: tick }}`}
      </figcaption>
    </figure>
  );
}

/** A button that plays a battle which never took place, right below it. */
export function WhatIfBattle({ armies, rules }: { armies: BySeat<Army>; rules: Rules }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const setup = useStable({ armies, ...customItemsAmong(rules.items) });
  return (
    <>
      <Button className={isOpen ? undefined : 'primary'} onClick={() => setOpen(!isOpen)}>
        {isOpen ? t`Close that battle` : t`Watch that battle`}
      </Button>
      {isOpen && <Playback setup={setup} />}
    </>
  );
}
