import { t } from '@lingui/core/macro';
import type { CSSProperties, ReactNode } from 'react';
import type { MemberStanding } from '../../../../shared/protocol/season.ts';
import { shownName } from '../../../ui/player-name.ts';
import { rankScale } from './rank-scale.ts';
import type { NumberedNight } from './table-rows.ts';
import { shortNightName } from './table-text.ts';
import styles from './RankChart.module.css';

export interface RankLine {
  member: MemberStanding;
  /** One for each night of the chart. The last is never null. */
  ranks: (number | null)[];
  isOwn: boolean;
}

interface RankChartProps {
  /** At least two. */
  nights: NumberedNight[];
  lines: RankLine[];
}

function TextEquivalent({ nights, lines }: RankChartProps): ReactNode {
  return (
    <div className="unseen">
      <table aria-label={t`Rank after each night`}>
        <thead>
          <tr>
            <th scope="col">{t`Member`}</th>
            {nights.map(({ id, number }) => (
              <th key={id} scope="col">
                {t`Night ${number}`}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {lines.map(({ member, ranks }) => (
            <tr key={member.memberId}>
              <th scope="row">
                <bdi>{shownName(member)}</bdi>
              </th>
              {ranks.map((rank, index) => (
                <td key={index}>{rank ?? t`No points yet`}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** A line of ranks for each member, which ends at their name. */
export function RankChart({ nights, lines }: RankChartProps): ReactNode {
  const worst = Math.max(2, ...lines.flatMap(({ ranks }) => ranks.map((rank) => rank ?? 1)));
  const { depthOf, ticks } = rankScale(worst);
  const x = (index: number): string => `${(100 * index) / (nights.length - 1)}%`;
  const y = (rank: number): string => `${(100 * depthOf(rank)) / depthOf(worst)}%`;

  return (
    <>
      <div
        className={styles.chart}
        style={{ '--lines': depthOf(worst) } as CSSProperties}
        aria-hidden="true"
      >
        <svg>
          {ticks.map((rank) => (
            <g key={rank} className={styles.tick}>
              <line x2="100%" y1={y(rank)} y2={y(rank)} />
              <text dx="-0.9em" dy="0.35em" y={y(rank)} textAnchor="end">
                {rank}
              </text>
            </g>
          ))}
          {nights.map(({ id, number }, index) => (
            <text key={id} x={x(index)} y="100%" dy="1.9em" textAnchor="middle">
              {shortNightName(number)}
            </text>
          ))}
          {lines.toReversed().map(({ member, ranks, isOwn }) => (
            <g
              key={member.memberId}
              className={styles.line}
              data-last={ranks.at(-1)}
              data-own={isOwn}
            >
              {ranks.map((rank, index) => {
                const before = ranks[index - 1];
                return (
                  rank && (
                    <g key={index}>
                      {before && (
                        <line x1={x(index - 1)} y1={y(before)} x2={x(index)} y2={y(rank)} />
                      )}
                      <circle cx={x(index)} cy={y(rank)} r="0.3em" />
                    </g>
                  )
                );
              })}
            </g>
          ))}
        </svg>
        <div className={styles.names}>
          {lines.map(({ member, ranks, isOwn }) => (
            <bdi
              key={member.memberId}
              className="clip"
              data-last={ranks.at(-1)}
              data-own={isOwn}
              style={{ top: y(ranks.at(-1) ?? worst) }}
            >
              {shownName(member)}
            </bdi>
          ))}
        </div>
      </div>
      <TextEquivalent nights={nights} lines={lines} />
    </>
  );
}
