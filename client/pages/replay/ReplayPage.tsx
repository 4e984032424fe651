import scroll from 'game-icon:scroll-unfurled';
import type { ReactNode } from 'react';
import { useGame } from '../../games/use-game.ts';
import { ErrorText } from '../../ui/ErrorText.tsx';
import { FileButton } from '../../ui/FileButton.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { FilmPlayer } from './FilmPlayer.tsx';
import { useScreening } from './use-screening.ts';

export default function ReplayPage(): ReactNode {
  const { film, show, close, error, isBusy } = useScreening();
  const game = useGame(film?.match.game);
  if (film && game) {
    const title = film.match.seats.map((seat) => seat?.name).join(' vs ');
    return (
      <>
        <title>{`${title} · Muster`}</title>
        <h1 className="unseen">{title}</h1>
        <FilmPlayer film={film} game={game} mySeat={null} onClose={close} />
      </>
    );
  }
  return (
    <Notice
      icon={scroll}
      title="Open a replay"
      text="Any finished match can be saved as a file. It is checked and played here, in your browser."
      isBusy={isBusy}
    >
      <FileButton
        label="Choose a replay file…"
        className="primary"
        onText={(text) => show(({ filmOfFile }) => (text.ok ? filmOfFile(text.value) : text))}
      />
      <ErrorText message={error} />
    </Notice>
  );
}
