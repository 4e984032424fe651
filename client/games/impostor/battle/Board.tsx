import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useEffect, type CSSProperties, type ReactNode } from 'react';
import { bySeat, SEATS } from '../../../../shared/engine/seat.ts';
import { CYCLE_MS, type Rules } from '../../../../shared/games/impostor/rules.ts';
import type { Setup, View } from '../../../../shared/games/impostor/view.ts';
import { Landscape } from '../../../ui/Landscape.tsx';
import { seatName } from '../../../ui/player-name.ts';
import { playSound } from '../../../ui/sound.ts';
import { useLagged } from '../../../ui/use-lagged.ts';
import type { BoardProps } from '../../game-client.ts';
import { useBattleStatus } from '../../use-battle-status.ts';
import { ResultFrame } from '../../ResultFrame.tsx';
import { RoundAnnouncer } from './RoundAnnouncer.tsx';
import { EventLog } from './EventLog.tsx';
import { Field } from './Field.tsx';
import { Roster } from './Roster.tsx';
import styles from './Board.module.css';

/** The longest that a cycle's animation lasts, however slow the match. */
const MAX_CYCLE_MS = 1500;
/** Cycles shorter than this get no sounds, and show their events without delay. */
const MIN_EFFECTS_CYCLE_MS = 160;
/** The fraction of a cycle that is spent walking. */
const WALK_FRACTION = 0.6;

function useSounds({ cycle, boards }: View, isSilent: boolean): void {
  const kinds = boards.flatMap(({ log }) =>
    log.filter((event) => event.cycle === cycle).map(({ kind }) => kind),
  );
  const [hasKill, hasTask] = [kinds.includes('kill'), kinds.includes('task')];
  useEffect(() => {
    if (isSilent) return;
    if (cycle === 0) playSound('start');
    else if (hasKill) playSound('fall');
    else if (hasTask) playSound('score');
  }, [cycle, hasKill, hasTask, isSilent]);
}

export function Board({
  match,
  mySeat,
  label,
  children,
}: BoardProps<Rules, Setup, View>): ReactNode {
  const { view, setup } = match;
  const rules = match.rules.values;
  const { cycles } = rules;
  const [liveStatus, isRunning] = useBattleStatus(match.phase);
  const names = bySeat((seat) => seatName(match, seat));
  const cycleMs = Math.min(MAX_CYCLE_MS, match.tickMs ?? CYCLE_MS);
  const isLive = isRunning && !label;
  const status = label ?? liveStatus;

  // Characters start walking when a snapshot arrives. Tasks and kills show when they stop.
  const lagged = useLagged(view, cycleMs * WALK_FRACTION);
  const arrived = cycleMs < MIN_EFFECTS_CYCLE_MS || lagged.cycle > view.cycle ? view : lagged;
  useSounds(arrived, cycleMs < MIN_EFFECTS_CYCLE_MS);

  const timing = { '--walk-time': `${cycleMs * WALK_FRACTION}ms` } as CSSProperties;
  return (
    <ResultFrame result={children}>
      <section
        className={styles.battle}
        data-part="impostor-battle"
        aria-label={t`Both boards`}
        style={timing}
      >
        <Landscape />
        <div className={styles.layout}>
          <div className={styles.clock}>
            <h2>
              {view.cycle === 0 ? (
                t`Take your places`
              ) : (
                <Trans>
                  Cycle {{ cycle: view.cycle }} <small>of {cycles}</small>
                </Trans>
              )}
            </h2>
            <p className="caption" data-live={isLive}>
              {status}
            </p>
          </div>
          {SEATS.map((seat) => (
            <div key={seat} className={styles.side} data-side={seat}>
              <p className={styles.score} data-part="impostor-score">
                <span className={styles.owner}>
                  <bdi className="clip">{names[seat]}</bdi>
                  {seat === mySeat && <span className="muted">{t`You`}</span>}
                </span>
                <strong>
                  <Trans>
                    {{ score: arrived.boards[seat].score }}
                    <span className="unseen"> points</span>
                  </Trans>
                </strong>
              </p>
              <Field
                seat={seat}
                owner={names[seat]}
                rules={rules}
                setup={setup}
                latest={view}
                arrived={arrived}
              />
              <Roster team={setup.teams[seat]} board={arrived.boards[seat]} />
              <EventLog seat={seat} setup={setup} view={arrived} />
            </div>
          ))}
        </div>
        <RoundAnnouncer names={names} setup={setup} view={arrived} />
      </section>
    </ResultFrame>
  );
}
