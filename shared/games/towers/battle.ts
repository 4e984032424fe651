import { at } from '../../engine/at.ts';
import type { Outcome } from '../../engine/game.ts';
import type { ErrorInfo } from '../../engine/result.ts';
import { bySeat, otherSeat, type BySeat, type Seat } from '../../engine/seat.ts';
import type { CombatStats, Card, CardCode } from './cards.ts';
import type { Deck } from './deck.ts';
import {
  fairAnchorOf,
  TOWER_SITES,
  TOWERS_PER_SIDE,
  type Cell,
  type Position,
  type TowerSite,
} from './map.ts';
import { HAND_SIZE, MAX_MANA, TICKS_PER_SECOND, type Rules } from './rules.ts';

/** A unit's animation, numbered as in the render protocol. */
export const MOVES = {
  walkLeft: 0,
  walkRight: 1,
  walkUp: 2,
  walkDown: 3,
  attackLeft: 8,
  attackRight: 9,
  standRight: 10,
  standLeft: 11,
} as const;

/** A tower or unit. Range is measured from its cell (fair rules: position) to a position. */
interface PieceBase extends Cell, Position {
  /** A unit's serial number from 0, or minus a tower's number. */
  id: number;
  seat: Seat;
  hp: number;
  timer: number;
}

export interface Tower extends PieceBase {
  site: TowerSite;
  arms: CombatStats;
}

export interface Unit extends PieceBase {
  arms: Card;
  actions: number;
  move: number;
}

export type Piece = Tower | Unit;

export const isTower = (piece: Piece): piece is Tower => piece.id < 0;

export interface Side {
  mana: number;
  hand: CardCode[];
  reserve: CardCode[];
  /** The error for its latest deployment, if the rules rejected it. */
  refusal: ErrorInfo | null;
}

export type Strike = [actorId: number, targetId: number];

/** The game state. Each tick copies it, and then mutates the copy. */
export interface Battle {
  rules: Rules;
  countdown: number;
  isOvertime: boolean;
  /** The remaining towers. They act first, and then the units. */
  towers: Tower[];
  units: Unit[];
  sides: BySeat<Side>;
  nextUnitId: number;
  /** The strikes and heals of the last tick. */
  strikes: Strike[];
  /** The last tick just after its commands, which is when a render frame is taken. */
  afterCommands: { deployed: Unit[]; mana: BySeat<number> };
}

export const startBattle = (decks: Deck[], rules: Rules): Battle => ({
  rules,
  countdown: rules.seconds * TICKS_PER_SECOND,
  isOvertime: false,
  towers: TOWER_SITES.map((site) => {
    const arms = rules.towers[site.place === 'main' ? 'main' : 'side'];
    const { row, column } = site.anchor;
    const { y, x } = rules.edition === 'fair' ? fairAnchorOf(site) : { y: row, x: column };
    const standing = { id: -site.number, seat: site.seat, row, column, y, x };
    return { ...standing, hp: arms.hp, timer: 0, site, arms };
  }),
  units: [],
  sides: bySeat((seat) => ({
    mana: rules.startMana,
    hand: at(decks, seat).cards.slice(0, HAND_SIZE),
    reserve: at(decks, seat).cards.slice(HAND_SIZE),
    refusal: null,
  })),
  nextUnitId: 0,
  strikes: [],
  afterCommands: { deployed: [], mana: [rules.startMana, rules.startMana] },
});

export function gainMana(side: Side, mana: number): void {
  side.mana = Math.min(MAX_MANA, side.mana + mana);
}

/** Truncated toward zero, and below zero for a piece that was struck past its last HP. */
export const percentOf = ({ hp, arms }: Piece): number => Math.trunc((100 * hp) / arms.hp) + 0;

export const healthOf = (piece: Piece): number => Math.max(0, percentOf(piece));

export const hasMainTower = ({ towers }: Battle, seat: Seat): boolean =>
  towers.some(({ site }) => site.seat === seat && site.place === 'main');

/** The towers that each side has destroyed. */
export const scoresOf = ({ towers }: Battle): BySeat<number> =>
  bySeat(
    (seat) => TOWERS_PER_SIDE - towers.filter((tower) => tower.seat === otherSeat(seat)).length,
  );

/** Sums the towers' rounded percentages, so that the tie-break matches what players see. */
export const towerHealthOf = (towers: { site: TowerSite; health: number }[], seat: Seat): number =>
  towers.reduce((sum, { site, health }) => sum + (site.seat === seat ? health : 0), 0);

export const leaderOf = ([first, second]: BySeat<number>): Seat | null =>
  first === second ? null : first > second ? 0 : 1;

function outcomeOnHealth(battle: Battle): Outcome {
  const towers = battle.towers.map((tower) => ({ site: tower.site, health: healthOf(tower) }));
  const healths = bySeat((seat) => towerHealthOf(towers, seat));
  const details = { winnerHealth: Math.max(...healths), loserHealth: Math.min(...healths) };
  return { winner: leaderOf(healths), reason: 'towerHealth', scores: scoresOf(battle), details };
}

export function outcomeOf(battle: Battle): Outcome | null {
  const mains = bySeat((seat) => Number(hasMainTower(battle, seat)));
  const hasMainFallen = mains.includes(0);
  if (!hasMainFallen && battle.countdown > 0 && !battle.isOvertime) return null;
  const scores = scoresOf(battle);
  if (hasMainFallen) return { winner: leaderOf(mains), reason: 'conquest', scores };
  const winner = leaderOf(scores);
  if (winner !== null) return { winner, reason: battle.isOvertime ? 'overtime' : 'time', scores };
  if (battle.countdown > 0) return null;
  return battle.rules.edition === 'fair'
    ? outcomeOnHealth(battle)
    : { winner, reason: 'time', scores };
}
