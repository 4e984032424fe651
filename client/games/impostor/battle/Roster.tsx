import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { at } from '../../../../shared/engine/at.ts';
import type { BoardView, Team } from '../../../../shared/games/impostor/view.ts';
import { Portrait } from '../field/Figure.tsx';
import { roleName } from '../names.ts';
import styles from './Roster.module.css';

export function Roster({ team, board }: { team: Team; board: BoardView }): ReactNode {
  return (
    <ul className={styles.roster}>
      {team.crew.map((crewmate, index) => {
        const { score, diedIn } = at(board.crew, index);
        return (
          <li key={index} data-dead={diedIn !== null}>
            <Portrait character={crewmate} />
            <bdi className="clip">{crewmate.name}</bdi>
            <span className={styles.status}>
              {diedIn === null
                ? roleName(crewmate.role)
                : t({ message: 'Dead', comment: 'Under a crewmate’s name, in place of the role.' })}
            </span>
            <b>{score}</b>
          </li>
        );
      })}
    </ul>
  );
}
