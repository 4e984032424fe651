import type { Rng } from '../../engine/rng.ts';
import { bySeat, SEATS } from '../../engine/seat.ts';
import { act } from './act.ts';
import {
  gainMana,
  hasMainTower,
  isTower,
  leaderOf,
  scoresOf,
  type Battle,
  type Piece,
  type Tower,
  type Unit,
} from './battle.ts';
import { deploy, type Deployment } from './deploy.ts';
import { actTogether } from './fair/act.ts';
import { deployTogether } from './fair/deploy.ts';
import { DANCES, manaIncome, overtimeSecondsOf, TICKS_PER_SECOND } from './rules.ts';

// Spelled out because it is much quicker than a spread, and every piece is copied in every tick.
function copyOfTower({ id, seat, row, column, y, x, hp, timer, arms, site }: Tower): Tower {
  return { id, seat, row, column, y, x, hp, timer, arms, site };
}

function copyOfUnit({ id, seat, row, column, y, x, hp, timer, arms, actions, move }: Unit): Unit {
  return { id, seat, row, column, y, x, hp, timer, arms, actions, move };
}

const copyOf = (battle: Battle): Battle => ({
  ...battle,
  towers: battle.towers.map(copyOfTower),
  units: battle.units.map(copyOfUnit),
  sides: bySeat((seat) => ({ ...battle.sides[seat] })),
  strikes: [],
});

const actionOrder = ({ towers, units }: Battle): Piece[] => [...towers, ...units];

const haveMainTowers = (battle: Battle): boolean =>
  SEATS.every((seat) => hasMainTower(battle, seat));

function remove(piece: Piece, battle: Battle): void {
  if (isTower(piece)) {
    battle.towers = battle.towers.filter((tower) => tower !== piece);
    return;
  }
  battle.units = battle.units.filter((unit) => unit !== piece);
  if (piece.arms.behaviour === 'dancer') {
    gainMana(battle.sides[piece.seat], DANCES[battle.rules.edition].manaOnRemoval);
  }
}

function removeDead(battle: Battle): void {
  for (const piece of actionOrder(battle)) if (piece.hp <= 0) remove(piece, battle);
}

function applyCommands(battle: Battle, inputs: Deployment[][], rng: Rng): void {
  const alreadyThere = battle.units.length;
  if (battle.rules.edition === 'fair') deployTogether(battle, inputs, rng);
  else {
    for (const seat of SEATS) {
      for (const deployment of inputs[seat] ?? []) deploy(battle, seat, deployment, rng);
    }
  }
  battle.afterCommands = {
    deployed: battle.units.slice(alreadyThere).map(copyOfUnit),
    mana: bySeat((seat) => battle.sides[seat].mana),
  };
}

/** Overtime starts before the clock shows 0, since some bots exit at a time of 0. */
function startOvertimeIfDue(battle: Battle): void {
  if (battle.isOvertime || battle.countdown >= TICKS_PER_SECOND) return;
  const seconds = overtimeSecondsOf(battle.rules);
  if (seconds === 0 || leaderOf(scoresOf(battle)) !== null || !haveMainTowers(battle)) return;
  battle.isOvertime = true;
  battle.countdown += seconds * TICKS_PER_SECOND;
}

export function playTick(before: Battle, inputs: Deployment[][], rng: Rng): Battle {
  const battle = copyOf(before);
  battle.countdown -= 1;
  for (const side of battle.sides) gainMana(side, manaIncome(battle.countdown));
  applyCommands(battle, inputs, rng);

  const isClassic = battle.rules.edition === 'classic';
  if (!isClassic) {
    removeDead(battle);
    if (!haveMainTowers(battle)) return battle;
  }
  if (battle.rules.edition === 'fair') {
    actTogether(battle, rng);
    // No later tick would remove a tower that was emptied in the last one.
    if (battle.countdown === 0) removeDead(battle);
    startOvertimeIfDue(battle);
    return battle;
  }
  for (const piece of actionOrder(battle)) {
    if (isClassic && piece.hp <= 0) remove(piece, battle);
    else act(piece, battle, rng);
  }
  return battle;
}
