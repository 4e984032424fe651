import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import { memo, type ReactNode } from 'react';
import { at } from '../../../../shared/engine/at.ts';
import { otherSeat, SEATS, type BySeat } from '../../../../shared/engine/seat.ts';
import { useSize, type Size } from '../../../ui/use-size.ts';
import styles from './HealthChart.module.css';

const STEPS = [1, 2, 5, 10, 20, 50, 100];
const MIN_ROUNDS = 5;

interface HealthChartProps {
  names: BySeat<string>;
  /** Each army's health after every round so far, from round 0. */
  totals: BySeat<number>[];
}

function Lines({ totals, size }: Pick<HealthChartProps, 'totals'> & { size: Size }): ReactNode {
  const round = totals.length - 1;
  const rounds = Math.max(MIN_ROUNDS, round);
  const full = Math.max(...at(totals, 0));
  const now = at(totals, round);
  const unit = size.height / 10;
  const x = (of: number): number => unit / 2 + (of / rounds) * (size.width - 3.6 * unit);
  const y = (hp: number): number => unit + (1 - hp / full) * 7.2 * unit;
  const step = STEPS.find((each) => rounds / each <= 7) ?? rounds;
  const marks = Array.from({ length: Math.floor(rounds / step) + 1 }, (_, index) => index * step);
  // Push the two labels apart when they would overlap.
  const apart = Math.max(0, unit - Math.abs(y(now[0]) - y(now[1]))) / 2;

  return (
    <svg width={size.width} height={size.height} fontSize={unit * 0.8} aria-hidden="true">
      {[0, full / 2, full].map((hp) => (
        <line key={hp} x1={x(0)} x2={x(rounds)} y1={y(hp)} y2={y(hp)} />
      ))}
      {marks.map((mark) => (
        <text key={mark} x={x(mark)} y={size.height - 2} textAnchor="middle">
          {mark}
        </text>
      ))}
      {SEATS.map((side) => {
        const isAbove =
          now[side] === now[otherSeat(side)] ? side === 0 : now[side] > now[otherSeat(side)];
        return (
          <g key={side} data-side={side}>
            <polyline points={totals.map((hp, of) => `${x(of)},${y(hp[side])}`).join(' ')} />
            <circle cx={x(round)} cy={y(now[side])} r={unit / 5} />
            <text
              x={x(round) + unit / 2}
              y={y(now[side]) + (isAbove ? -apart : apart)}
              dominantBaseline="middle"
            >
              {now[side]}
            </text>
          </g>
        );
      })}
    </svg>
  );
}

export const HealthChart = memo(function HealthChart({
  names,
  totals,
}: HealthChartProps): ReactNode {
  const [ref, size] = useSize();
  const now = at(totals, totals.length - 1);
  const summary = SEATS.map(
    (side) =>
      t`${{ name: names[side] }} went from ${{ before: at(totals, 0)[side] }} to ${{ now: now[side] }} HP.`,
  );
  return (
    <section className="panel stack" aria-labelledby="army-health">
      <div className={styles.head}>
        <h3 id="army-health" className="caption">
          {t`Army health`}
        </h3>
        {SEATS.map((side) => (
          <span key={side} className={clsx('clip', styles.legend)} data-side={side}>
            <bdi>{names[side]}</bdi>
          </span>
        ))}
      </div>
      <div ref={ref} className={styles.chart} role="img" aria-label={summary.join(' ')}>
        {size && <Lines totals={totals} size={size} />}
      </div>
    </section>
  );
});
