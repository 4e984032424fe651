import type { ReactNode } from 'react';
import { at } from '../../../../shared/engine/at.ts';
import type { BoardView, Team } from '../../../../shared/games/impostor/view.ts';
import { Portrait } from '../field/Figure.tsx';

export function Roster({ team, board }: { team: Team; board: BoardView }): ReactNode {
  return (
    <ul className="impostor-roster">
      {team.crew.map((crewmate, index) => {
        const { score, diedIn } = at(board.crew, index);
        return (
          <li key={index} data-dead={diedIn !== null}>
            <Portrait character={crewmate} />
            <bdi className="clip">{crewmate.name}</bdi>
            <span className="clip impostor-fate">{diedIn === null ? crewmate.role : 'Dead'}</span>
            <b>{score}</b>
          </li>
        );
      })}
    </ul>
  );
}
