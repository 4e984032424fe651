import { t } from '@lingui/core/macro';
import scroll from 'game-icon:scroll-unfurled';
import type { ReactNode } from 'react';
import { useGame } from '../../games/use-game.ts';
import { ErrorText } from '../../ui/ErrorText.tsx';
import { FileButton } from '../../ui/FileButton.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { PageTitle } from '../../ui/PageTitle.tsx';
import { shownName } from '../../ui/player-name.ts';
import { ReplayChallenges } from '../puzzles/challenge/ReplayChallenges.tsx';
import { ReplayPlayer } from './ReplayPlayer.tsx';
import { useReplay } from './use-replay.ts';

export default function ReplayPage(): ReactNode {
  const { replay, show, close, error, isBusy } = useReplay();
  const game = useGame(replay?.match.game);
  if (replay && game) {
    const [first = '', second] = replay.match.seats.map((seat) =>
      seat ? shownName(seat) : undefined,
    );
    const title = second === undefined ? first : t`${first} vs ${second}`;
    return (
      <>
        <PageTitle title={title} />
        <h1 className="unseen">
          <bdi>{title}</bdi>
        </h1>
        <ReplayPlayer replay={replay} game={game} mySeat={null} onClose={close}>
          <ReplayChallenges game={game} replay={replay} />
        </ReplayPlayer>
      </>
    );
  }
  return (
    <Notice
      icon={scroll}
      title={t`Open a replay`}
      text={t`Any finished match can be saved as a file. It is checked and played here, in your browser.`}
      isBusy={isBusy}
    >
      <FileButton
        label={t`Choose a replay file…`}
        className="primary"
        onText={(text) =>
          show(({ fileToPlayable }) => (text.ok ? fileToPlayable(text.value) : text))
        }
      />
      <ErrorText message={error} />
    </Notice>
  );
}
