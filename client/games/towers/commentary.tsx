import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Fragment, type ReactNode } from 'react';
import { otherSeat, SEATS, type Seat } from '../../../shared/engine/seat.ts';
import { towerHealthOf } from '../../../shared/games/towers/battle.ts';
import { TOWER_SITES } from '../../../shared/games/towers/map.ts';
import {
  DOUBLE_MANA_TICKS,
  TICK_MS,
  TICKS_PER_SECOND,
  type Rules,
} from '../../../shared/games/towers/rules.ts';
import { fieldIn, isOvertimeAt, type Setup, type View } from '../../../shared/games/towers/view.ts';
import type { Match } from '../../../shared/protocol/match.ts';
import { Name } from '../../ui/Name.tsx';
import { seatName } from '../../ui/player-name.ts';
import type { Remark } from '../game-client.ts';
import { DELAY_TICKS } from './field/snapshot-buffer.ts';

type TowersMatch = Match<Rules, Setup, View>;
/** The sentences about one kind of event, between two states of a match. */
type Topic = (now: TowersMatch, before: TowersMatch) => ReactNode[];

const WARNING_SECONDS = 10;
/** In percent. */
const LOW_HEALTH = 20;
/** A smaller lead in tower health changes hands too often to mention. */
const CLEAR_LEAD = 15;

const isOvertime = ({ tick, view, rules }: TowersMatch): boolean =>
  isOvertimeAt(tick, view, rules.values);

const fallenTowers: Topic = (now, before) =>
  TOWER_SITES.filter(
    (_, index) => before.view.towers[index] !== null && now.view.towers[index] === null,
  ).map(({ seat, place }) => {
    const name = seatName(now, seat);
    return place === 'main' ? (
      <Trans>
        <Name side={seat}>{name}</Name> loses the main tower.
      </Trans>
    ) : (
      <Trans>
        <Name side={seat}>{name}</Name> loses a side tower.
      </Trans>
    );
  });

const clock: Topic = (now, before) => {
  const passes = (ticks: number): boolean =>
    before.view.countdown >= ticks && now.view.countdown < ticks;
  if (isOvertime(now) && !isOvertime(before)) return [t`Overtime! The next tower wins.`];
  if (passes(WARNING_SECONDS * TICKS_PER_SECOND)) {
    return isOvertime(now)
      ? [t`Under ${{ seconds: WARNING_SECONDS }} seconds are left. Then tower health decides.`]
      : [t`Under ${{ seconds: WARNING_SECONDS }} seconds are left.`];
  }
  return passes(DOUBLE_MANA_TICKS) ? [t`Mana now comes twice as fast!`] : [];
};

const weakTowers: Topic = (now, before) =>
  fieldIn(now.view)
    .towers.filter(
      ({ site, health }) =>
        health > 0 &&
        health <= LOW_HEALTH &&
        (before.view.towers[site.number - 1] ?? 0) > LOW_HEALTH,
    )
    .map(({ site: { seat, place } }) => {
      const name = seatName(now, seat);
      return place === 'main' ? (
        <Trans>
          <Name side={seat}>{name}</Name> is close to losing the main tower!
        </Trans>
      ) : (
        <Trans>
          <Name side={seat}>{name}</Name> is close to losing a side tower.
        </Trans>
      );
    });

/** Tower health counts only under fair rules, between sides with equally many towers. */
function leadsOnHealth({ view, rules }: TowersMatch, seat: Seat): boolean {
  const { towers } = fieldIn(view);
  const isTied = 2 * towers.filter(({ site }) => site.seat === seat).length === towers.length;
  const lead = towerHealthOf(towers, seat) - towerHealthOf(towers, otherSeat(seat));
  return rules.values.edition === 'fair' && isTied && lead >= CLEAR_LEAD;
}

const newLeader: Topic = (now, before) =>
  SEATS.filter((seat) => leadsOnHealth(now, seat) && !leadsOnHealth(before, seat)).map((seat) => {
    const name = seatName(now, seat);
    return (
      <Trans>
        <Name side={seat}>{name}</Name> pulls ahead on tower health.
      </Trans>
    );
  });

/** It reads only the towers and the clock, which everybody can see. */
export function commentate(now: TowersMatch, before: TowersMatch | null): Remark | null {
  if (!before) return null;
  const major = [...fallenTowers(now, before), ...clock(now, before)];
  const isMajor = major.length > 0;
  const sentences = isMajor
    ? major
    : [...weakTowers(now, before), ...newLeader(now, before)].slice(0, 1);
  if (sentences.length === 0) return null;
  const text = sentences.map((sentence, index) => (
    <Fragment key={index}>
      {index > 0 && ' '}
      {sentence}
    </Fragment>
  ));
  return { text, isMajor, delayMs: DELAY_TICKS * (now.tickMs ?? TICK_MS) };
}
