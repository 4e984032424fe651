import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { at } from '../../../../shared/engine/at.ts';
import { SEATS } from '../../../../shared/engine/seat.ts';
import type { GameClient } from '../../../games/game-client.ts';
import { DialogButton } from '../../../ui/Dialog.tsx';
import { seatName } from '../../../ui/player-name.ts';
import { chaptersOf } from '../../replay/chapters.ts';
import type { PlayableReplay } from '../../replay/playable-replay.ts';
import { BeatArmyButton } from './ChallengeButton.tsx';
import styles from './ReplayChallenges.module.css';

interface ReplayChallengesProps {
  game: GameClient;
  replay: PlayableReplay;
}

function Battle({ game, replay, tick }: ReplayChallengesProps & { tick: number }): ReactNode {
  const { match, frames } = replay;
  const loadouts = game.challenges?.loadoutsIn({ setup: match.setup, view: at(frames, tick).view });
  return (
    loadouts && (
      <div className={styles.battle}>
        {SEATS.map((seat) => (
          <div key={seat} className={clsx('stack', styles.army)} data-side={seat}>
            <bdi className="clip">{seatName(match, seat)}</bdi>
            <game.Thumbnail loadout={loadouts[seat]} rules={match.rules.values} side={seat} />
            <BeatArmyButton game={game} match={match} seat={seat} loadout={loadouts[seat]} />
          </div>
        ))}
      </div>
    )
  );
}

function Battles(props: ReplayChallengesProps): ReactNode {
  const chapters = chaptersOf(props.replay.frames, props.game);
  if (chapters.length === 0) return <Battle {...props} tick={0} />;
  return chapters.map(({ title, firstTick }) => (
    <section key={firstTick} className="stack" aria-label={title}>
      <h3 className="caption">{title}</h3>
      <Battle {...props} tick={firstTick} />
    </section>
  ));
}

/** A button that lists both armies of each battle of a replay, to make a challenge of one. */
export function ReplayChallenges(props: ReplayChallengesProps): ReactNode {
  return (
    props.game.challenges && (
      <DialogButton
        label={t`Beat one of these armies`}
        className="primary"
        title={t`Choose an army`}
      >
        <Battles {...props} />
      </DialogButton>
    )
  );
}
