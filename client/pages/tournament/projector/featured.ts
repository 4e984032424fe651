import type { Pairing, Tournament } from '../../../../shared/protocol/tournament.ts';
import { isUnderWay } from '../progress.ts';
import { mostAtStake, peopleIn } from './stakes.ts';

/** The game that the projector and the overlay show. */
export interface Featured {
  matchId: string;
  isSwapped: boolean;
  /** It has been on the screen for long enough to read who plays. */
  isIntroduced?: boolean;
  /** Its result has been shown. */
  isSeen?: boolean;
}

const isOn = (pairing: Pairing): boolean =>
  isUnderWay(pairing) || pairing.live?.start === 'countdown';

const isContinuous = ({ format }: Tournament, { bracket }: Pairing): boolean =>
  format === 'continuous' && bracket === 'main';

/** The organiser's choice, unless it only waits for its turn while another battle is on. */
function organisersChoice(
  { featuredMatchId, held }: Tournament,
  live: Pairing[],
): Pairing | undefined {
  const chosen = live.find(({ matchIds }) => matchIds.includes(featuredMatchId ?? ''));
  return chosen?.live?.start === 'waiting' && !held && live.some(isOn) ? undefined : chosen;
}

/** The pairings that may take the screen from `shown`. */
function rivalsOf(
  tournament: Tournament,
  shown: Pairing,
  live: Pairing[],
  isIntroduced: boolean,
): Pairing[] {
  const withPeople = live.filter((pairing) => peopleIn(tournament, pairing) > 0);
  const hasPeople = withPeople.includes(shown);
  if (isOn(shown))
    return hasPeople || isContinuous(tournament, shown) ? [] : withPeople.filter(isOn);
  if (shown.live?.start === 'waiting' && live.some(isOn)) return live.filter(isOn);
  if (!hasPeople) return withPeople.length > 0 ? withPeople : live.filter(isOn);
  // A continuous event nearly always has a battle on, so its openings would never be seen.
  return isContinuous(tournament, shown) && !isIntroduced ? [] : withPeople.filter(isOn);
}

/** What to show next. It returns `current` itself for as long as that should stay. */
export function chooseFeatured(tournament: Tournament, current?: Featured): Featured | undefined {
  // The tournament may hear of a game's end later than the screen does.
  const seenId = current?.isSeen ? current.matchId : undefined;
  const live = tournament.pairings.filter((each) => each.live && each.live.matchId !== seenId);
  const shown = live.find((each) => each.live?.matchId === current?.matchId);
  const feature = (pairing: Pairing | undefined): Featured | undefined =>
    pairing?.live && pairing !== shown
      ? { matchId: pairing.live.matchId, isSwapped: pairing.live.isSwapped }
      : current;

  const chosen = organisersChoice(tournament, live);
  if (current && !current.isSeen && !shown) {
    // A result is not cut short for the next game of its series, or for a battle that follows it.
    const follows = chosen?.matchIds.includes(current.matchId) || chosen?.live?.start;
    return follows ? current : feature(chosen);
  }
  if (chosen) return feature(chosen);

  const first = shown ?? mostAtStake(tournament, live);
  if (!first) return current;
  const isIntroduced = Boolean(shown && current?.isIntroduced);
  return feature(mostAtStake(tournament, rivalsOf(tournament, first, live, isIntroduced)) ?? first);
}
