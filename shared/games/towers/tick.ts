import type { Rng } from '../../engine/rng.ts';
import { bySeat, SEATS } from '../../engine/seat.ts';
import { act } from './act.ts';
import {
  gainMana,
  hasMainTower,
  isTower,
  type Battle,
  type Piece,
  type Tower,
  type Unit,
} from './battle.ts';
import { deploy, type Deployment } from './deploy.ts';
import { DANCES, manaIncome } from './rules.ts';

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

function applyCommands(battle: Battle, inputs: Deployment[][], rng: Rng): void {
  const alreadyThere = battle.units.length;
  for (const seat of SEATS) {
    for (const deployment of inputs[seat] ?? []) deploy(battle, seat, deployment, rng);
  }
  battle.afterCommands = {
    deployed: battle.units.slice(alreadyThere).map(copyOfUnit),
    mana: bySeat((seat) => battle.sides[seat].mana),
  };
}

export function playTick(before: Battle, inputs: Deployment[][], rng: Rng): Battle {
  const battle = copyOf(before);
  battle.countdown -= 1;
  for (const side of battle.sides) gainMana(side, manaIncome(battle.countdown));
  applyCommands(battle, inputs, rng);

  const isClassic = battle.rules.edition === 'classic';
  if (!isClassic) {
    for (const piece of actionOrder(battle)) if (piece.hp <= 0) remove(piece, battle);
    if (!SEATS.every((seat) => hasMainTower(battle, seat))) return battle;
  }
  for (const piece of actionOrder(battle)) {
    if (isClassic && piece.hp <= 0) remove(piece, battle);
    else act(piece, battle, rng);
  }
  return battle;
}
