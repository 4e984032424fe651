import { at } from '../../engine/at.ts';

/** Generic because the text form uses bigint coordinates, and the duel numbers. */
export interface Chase<Place, Distance extends number | bigint> {
  crew: readonly { route: readonly Place[] }[];
  impostor: { route: readonly Place[] };
  killRange: Distance;
  distance: (from: Place, to: Place) => Distance;
}

export interface Moves<Place, Distance> {
  /** Null for those who were dead before this cycle. This cycle's victim still moves and works. */
  crew: (Place | null)[];
  impostor: Place;
  kill: { victim: number; distance: Distance } | null;
}

export const placeIn = <Place>(route: readonly Place[], cycle: number): Place =>
  at(route, cycle % route.length);

/** One cycle of the core rules, which the text form and the duel share. */
export function movesIn<Place, Distance extends number | bigint>(
  chase: Chase<Place, Distance>,
  cycle: number,
  isAlive: (index: number) => boolean,
): Moves<Place, Distance> {
  const crew = chase.crew.map(({ route }, index) =>
    isAlive(index) ? placeIn(route, cycle) : null,
  );
  const impostor = placeIn(chase.impostor.route, cycle);
  let kill: Moves<Place, Distance>['kill'] = null;
  for (const [victim, place] of crew.entries()) {
    if (place === null) continue;
    const distance = chase.distance(impostor, place);
    const limit: Distance = kill ? kill.distance : chase.killRange;
    // `<=` makes the highest index the victim in a tie.
    if (distance <= limit) kill = { victim, distance };
  }
  return { crew, impostor, kill };
}
