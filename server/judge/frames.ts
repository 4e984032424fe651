import { percentOf, scoresOf } from '../../shared/games/towers/battle.ts';
import type { Piece, Side, Unit } from '../../shared/games/towers/battle.ts';
import { CARD_TYPES } from '../../shared/games/towers/cards.ts';
import { secondsIn } from '../../shared/games/towers/view.ts';
import type { MatchSpec, MatchResult, Tick } from './match.ts';

type Fields = Record<string, string>;
export type Body = Record<string, string | Fields[]>;

const sixDigits = (value: number): string => String(Number(value.toPrecision(6)));

const hpOf = (piece: Piece): string => String(Math.max(0, percentOf(piece)));

const handOf = ({ hand }: Side): Fields[] => hand.map((code) => ({ name: CARD_TYPES[code] }));

const minionOf = (unit: Unit, status?: string): Fields => ({
  belong: `p${unit.seat + 1}`,
  loc_x: sixDigits(unit.x),
  loc_y: sixDigits(unit.y),
  move: String(unit.move),
  name: String(unit.id),
  ...(status === undefined ? {} : { status }),
  type: unit.arms.type,
  hp: hpOf(unit),
});

/** Makes the `game_cmd` body of each tick in turn: a status is a change since the one before. */
export function frameMaker({ id, players }: MatchSpec): (tick: Tick) => Body {
  let percents = new Map<number, number>();
  return ({ before, after }) => {
    const previous = percents;
    percents = new Map([...before.towers, ...before.units].map((one) => [one.id, percentOf(one)]));
    const statusOf = (piece: Piece): string =>
      piece.hp <= 0 && before.rules.edition !== 'classic'
        ? '-100'
        : String(percentOf(piece) - (previous.get(piece.id) ?? 100));
    const { deployed, mana } = after.afterCommands;
    return {
      p1: players[0].name,
      p2: players[1].name,
      cmd: 'battle',
      current_minion: before.units.map((unit) => minionOf(unit, statusOf(unit))),
      new_minion: deployed.map((unit) => minionOf(unit)),
      buildings: before.towers.map((tower) => ({
        name: tower.site.name,
        status: statusOf(tower),
        hp: hpOf(tower),
      })),
      current_hand_p1: handOf(after.sides[0]),
      current_hand_p2: handOf(after.sides[1]),
      current_time: String(secondsIn(after)),
      current_mana_p1: String(mana[0]),
      current_mana_p2: String(mana[1]),
      match_id: id,
      ...(after.isOvertime && { overtime: '1' }),
    };
  };
}

/** The `game_end` body. */
export function endBody({ id, players }: MatchSpec, { outcome, battle }: MatchResult): Body {
  const { winner } = outcome;
  const destroyed = battle ? scoresOf(battle) : [0, 0];
  return {
    p1: players[0].name,
    p2: players[1].name,
    winner: winner === null ? 'Tie' : players[winner].name,
    p1_destroy: String(destroyed[0]),
    p2_destroy: String(destroyed[1]),
    match_id: id,
    winner_seat: winner === null ? 'none' : `p${winner + 1}`,
  };
}
