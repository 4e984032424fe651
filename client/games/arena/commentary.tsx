import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import { bySeat, otherSeat, SEATS, type BySeat, type Seat } from '../../../shared/engine/seat.ts';
import type { Attack, Setup, View } from '../../../shared/games/arena/battle.ts';
import type { Rules } from '../../../shared/games/arena/rules.ts';
import type { Match } from '../../../shared/protocol/match.ts';
import { Name } from '../../ui/Name.tsx';
import { seatName } from '../../ui/player-name.ts';
import type { Remark } from '../game-client.ts';
import { animationMs, IMPACT } from './battle/timing.ts';

type ArenaMatch = Match<Rules, Setup, View>;
type Names = BySeat<string>;

/** A hit is heavy if it takes this share of its target's full health. */
const HEAVY_SHARE = 0.18;
/** A fighter is close to falling at this share of its full health. */
const LOW_SHARE = 0.2;

const shareOf = ({ setup, view }: ArenaMatch, seat: Seat): number =>
  view.health[seat] / setup.fighters[seat].health;

/** Who would win if the battle ended now. */
const leaderOf = (match: ArenaMatch): Seat | undefined =>
  SEATS.find((seat) => shareOf(match, seat) > shareOf(match, otherSeat(seat)));

function ending(match: ArenaMatch, names: Names): ReactNode {
  const { round, health } = match.view;
  const won = leaderOf(match);
  if (!health.includes(0))
    return round === match.rules.values.rounds && t`Time is up, and both are still standing.`;
  if (won === undefined) return t`Both fighters go down together!`;
  const lost = otherSeat(won);
  const [winner, loser, hp] = [names[won], names[lost], health[won]];
  return shareOf(match, won) === 1 ? (
    <Trans>
      <Name side={won}>{winner}</Name> knocks <Name side={lost}>{loser}</Name> out without taking a
      scratch!
    </Trans>
  ) : (
    <Trans>
      <Name side={won}>{winner}</Name> knocks <Name side={lost}>{loser}</Name> out, with {hp} HP to
      spare!
    </Trans>
  );
}

function nearFall(now: ArenaMatch, before: ArenaMatch, names: Names): ReactNode {
  const low = SEATS.find(
    (seat) => shareOf(now, seat) <= LOW_SHARE && shareOf(before, seat) > LOW_SHARE,
  );
  if (low === undefined) return null;
  const name = names[low];
  return (
    <Trans>
      <Name side={low}>{name}</Name> is close to falling!
    </Trans>
  );
}

function changeOfLead(now: ArenaMatch, before: ArenaMatch, names: Names): ReactNode {
  const leader = leaderOf(now);
  if (leader === undefined || leaderOf(before) !== otherSeat(leader)) return null;
  const name = names[leader];
  return (
    <Trans>
      The lead changes hands as <Name side={leader}>{name}</Name> strikes back.
    </Trans>
  );
}

function notableAttack({ setup, view }: ArenaMatch, attack: Attack, names: Names): ReactNode {
  const { by, kind, damage, braced } = attack;
  const at = otherSeat(by);
  const [attacker, target] = [names[by], names[at]];
  const isFire = setup.fighters[by].class === 'magician';
  if (damage === null)
    return isFire ? (
      <Trans>
        <Name side={at}>{target}</Name> ducks under a fireball.
      </Trans>
    ) : (
      <Trans>
        <Name side={at}>{target}</Name> ducks under a crossbow bolt.
      </Trans>
    );
  if (damage >= HEAVY_SHARE * setup.fighters[at].health)
    return kind === 'melee' ? (
      <Trans>
        <Name side={by}>{attacker}</Name> lands a heavy blow for {damage} damage!
      </Trans>
    ) : (
      <Trans>
        <Name side={by}>{attacker}</Name> lands a heavy shot for {damage} damage!
      </Trans>
    );
  const isFirstHit = view.totals[0].damage + view.totals[1].damage === damage;
  if (isFirstHit)
    return (
      <Trans>
        <Name side={by}>{attacker}</Name> lands the first hit.
      </Trans>
    );
  return (
    braced && (
      <Trans>
        <Name side={at}>{target}</Name> stands firm and softens the hit.
      </Trans>
    )
  );
}

function roundEvent(match: ArenaMatch, names: Names): ReactNode {
  const { attacks = [], moves } = match.view.log[0] ?? {};
  const fleeing = SEATS.find((seat) => moves?.[seat] === 'flee');
  if (fleeing !== undefined) {
    const [name, rival] = [names[fleeing], names[otherSeat(fleeing)]];
    return (
      <Trans>
        <Name side={fleeing}>{name}</Name> flees from <Name side={otherSeat(fleeing)}>{rival}</Name>
        .
      </Trans>
    );
  }
  const [first, second] = names;
  const haveBothHit = attacks.filter(({ damage }) => damage !== null).length === 2;
  if (haveBothHit)
    return (
      <Trans>
        <Name side={0}>{first}</Name> and <Name side={1}>{second}</Name> trade shots.
      </Trans>
    );
  return attacks.map((attack) => notableAttack(match, attack, names)).find(Boolean);
}

const opening = ([first, second]: Names): ReactNode => (
  <Trans>
    The gate shuts behind <Name side={0}>{first}</Name> and <Name side={1}>{second}</Name>.
  </Trans>
);

export function commentate(now: ArenaMatch, before: ArenaMatch | null): Remark | null {
  const names = bySeat((seat) => seatName(now, seat));
  if (now.view.round === 0) return { text: opening(names) };
  // A change of phase brings no new round to talk about.
  if (before?.view.round === now.view.round) return null;

  const delayMs = animationMs(now.tickMs) * IMPACT;
  const major = [ending(now, names), before && nearFall(now, before, names)].find(Boolean);
  if (major) return { text: major, isMajor: true, delayMs };
  const text = [before && changeOfLead(now, before, names), roundEvent(now, names)].find(Boolean);
  return text ? { text, delayMs } : null;
}
