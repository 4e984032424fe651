import { at } from '../../../engine/at.ts';
import { movesIn } from '../cycle.ts';
import { resultPieces } from '../tasks.ts';
import type { Character, BigPoint, Run } from './read-run.ts';

const gap = (a: bigint, b: bigint): bigint => (a > b ? a - b : b - a);

const distance = (from: BigPoint, to: BigPoint): bigint =>
  gap(from[0], to[0]) + gap(from[1], to[1]);

const pointText = ([x, y]: BigPoint): string => `(${x},${y})`;

const introduction = ({ name, colour, hat, role, route }: Character): string =>
  `Player ${name} with color ${colour}, hat ${hat} and role ${role} has entered the game.\n` +
  `Player's locations: ${route.map((point) => `${pointText(point)} `).join('')}\n`;

const turnOpening = (who: string, place: BigPoint): string =>
  `${who} went to location ${pointText(place)}.\n${who}'s output:\n`;

/** The output of a run, in pieces that are made only when they are asked for. */
export function* narrate(run: Run): Generator<string> {
  const { name, killRange, crew, impostor } = run;
  yield `Game ${name} has just started!\n\tGame options:\nKill Range: ${killRange}\n`;
  yield `Number of crewmates: ${crew.length}\n\n\tCrewmates:\n`;
  for (const crewmate of crew) yield introduction(crewmate);
  yield `\n\tImpostor:\n${introduction(impostor)}`;

  const chase = { crew, impostor, killRange, distance };
  const hunter = `Impostor ${impostor.name}`;
  const dead = new Set<number>();
  let cycle = 0;
  for (const tasks of run.cycles()) {
    cycle += 1;
    const moves = movesIn(chase, cycle, (index) => !dead.has(index));
    yield `Cycle ${cycle} of game!\n`;
    for (const [index, place] of moves.crew.entries()) {
      const who = `Crewmate ${at(crew, index).name}`;
      if (place) {
        yield turnOpening(who, place);
        yield* resultPieces(at(tasks, index));
        yield '\n';
      } else yield `${who} is dead.\n`;
    }
    yield turnOpening(hunter, moves.impostor);
    const { kill } = moves;
    if (kill) dead.add(kill.victim);
    yield kill
      ? `${hunter} has just killed crewmate ${at(crew, kill.victim).name} from distance ${kill.distance}.\n\n`
      : `${hunter} couldn't kill anybody.\n\n`;
  }
}
