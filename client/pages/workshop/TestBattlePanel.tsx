import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { Result } from '../../../shared/engine/result.ts';
import { SEATS, type BySeat, type Seat } from '../../../shared/engine/seat.ts';
import type { GameClient } from '../../games/game-client.ts';
import { errorText } from '../../i18n/translate.ts';
import { Button } from '../../ui/Button.tsx';
import { ErrorText } from '../../ui/ErrorText.tsx';
import { Landscape } from '../../ui/Landscape.tsx';
import { nameIn } from '../../ui/player-name.ts';
import type { PlayableReplay } from '../replay/playable-replay.ts';
import type { Side } from './test-battle.ts';
import styles from './TestBattlePanel.module.css';

interface TestBattlePanelProps {
  game: GameClient;
  rules: unknown;
  sides: BySeat<Side>;
  /** Null while it is simulated. */
  battle: Result<PlayableReplay> | null;
  editing: Seat;
  onEdit: (seat: Seat) => void;
  onWatch: () => void;
}

function outcomeText({ match }: PlayableReplay, game: GameClient): string {
  const { outcome, tick } = match;
  if (!outcome) return '';
  const result =
    outcome.winner === null ? t`A draw.` : t`${{ winner: nameIn(match, outcome.winner) }} wins.`;
  return `${result} ${game.describeOutcome(outcome, tick, match)}`;
}

/** Shows both loadouts and the outcome of their battle, which updates after every edit. */
export function TestBattlePanel({
  game,
  rules,
  sides,
  battle,
  editing,
  onEdit,
  onWatch,
}: TestBattlePanelProps): ReactNode {
  return (
    <section className={clsx('panel', styles.battle)} aria-label={t`Test battle`}>
      <Landscape />
      {SEATS.map((seat) => (
        <Button
          key={seat}
          className={styles.side}
          data-side={seat}
          aria-pressed={seat === editing}
          onClick={() => onEdit(seat)}
        >
          <bdi className="clip">{sides[seat].name}</bdi>
          <game.Thumbnail loadout={sides[seat].draft} rules={rules} side={seat} />
          <small className="muted">{seat === editing ? t`In the editor` : t`Tap to edit`}</small>
        </Button>
      ))}
      <div className={styles.outcome}>
        <p role="status" data-side={battle?.ok ? battle.value.match.outcome?.winner : undefined}>
          {battle ? battle.ok && outcomeText(battle.value, game) : t`The bots are playing…`}
        </p>
        {!battle || battle.ok ? (
          <Button className="primary" aria-disabled={!battle} onClick={onWatch}>
            {t`Watch`}
          </Button>
        ) : (
          <ErrorText message={errorText(battle.error)} />
        )}
      </div>
    </section>
  );
}
