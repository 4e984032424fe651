import { useEffect, useState, type ReactNode } from 'react';
import type { Match } from '../../../shared/protocol/match.ts';
import type { BoardProps, GameClient } from '../../games/game-client.ts';
import { useStore } from '../../net/store.ts';
import { Commentator } from './commentator.ts';
import styles from './GameBoard.module.css';

function Commentary({ game, match }: { game: GameClient; match: Match }): ReactNode {
  const [commentator] = useState(() => new Commentator(game));
  useEffect(() => commentator.follow(match), [commentator, match]);
  useEffect(() => () => commentator.stop(), [commentator]);
  const remark = useStore(commentator.line);
  return (
    <p className={styles.commentary} data-part="commentary" aria-live="polite">
      {remark?.text}
    </p>
  );
}

type GameBoardProps = Omit<BoardProps<unknown, unknown, unknown>, 'commentary'> & {
  game: GameClient;
};

/** A game's board, with its line of commentary. */
export function GameBoard({ game, ...props }: GameBoardProps): ReactNode {
  const commentary = game.commentate && <Commentary game={game} match={props.match} />;
  return <game.Board {...props} commentary={commentary} />;
}
