import { expect, test } from 'vitest';
import { CLASSIC, STANDARD } from '../../shared/games/towers/rules.ts';
import { endBody, frameMaker } from './frames.ts';
import { ONE_EACH, opening, step } from './testing/battles.ts';

const SPEC = { id: 'm1', players: [{ name: 'Ana' }, { name: 'Bob' }] };
const named = (names) => names.split(' ').map((name) => ({ name }));

test('a frame has the field before the tick, and the hands and mana after its commands', () => {
  const frameOf = frameMaker(SPEC);
  const before = opening(STANDARD);
  const after = step(before, ONE_EACH);
  const dancer = { type: 'elf_dancer', hp: '100' };
  expect(frameOf({ before, after })).toEqual({
    p1: 'Ana',
    p2: 'Bob',
    cmd: 'battle',
    current_minion: [],
    new_minion: [
      { belong: 'p1', loc_x: '23.5', loc_y: '13.5', move: '10', name: '0', ...dancer },
      { belong: 'p2', loc_x: '46.5', loc_y: '18.5', move: '11', name: '1', ...dancer },
    ],
    buildings: named('p1_top p1_main p1_down p2_top p2_main p2_down').map((tower) => ({
      ...tower,
      status: '0',
      hp: '100',
    })),
    current_hand_p1: named('human_priest human_thief human_rifleman human_knight'),
    current_hand_p2: named('human_rifleman elf_wisp human_knight human_thief'),
    current_time: '179',
    current_mana_p1: '2',
    current_mana_p2: '2',
    match_id: 'm1',
  });
  expect(JSON.stringify(frameOf({ before: after, after: step(after) }).current_minion[1])).toBe(
    '{"belong":"p2","loc_x":"46.3375","loc_y":"18.5375","move":"0","name":"1","status":"0","type":"elf_dancer","hp":"100"}',
  );
});

test.each([
  [STANDARD, '-100'],
  [CLASSIC, '-80'],
])('a status is the change since the last frame: case %#', (rules, onDeath) => {
  const frameOf = frameMaker(SPEC);
  const before = step(opening(rules), ONE_EACH);
  const seen = [50, 70, -10].map((percent) => {
    before.units[0].hp = (before.units[0].arms.hp * percent) / 100;
    const [{ status, hp }] = frameOf({ before, after: step(before) }).current_minion;
    return `${status} ${hp}`;
  });
  expect(seen).toEqual(['-50 50', '20 70', `${onDeath} 0`]);
});

test('the end counts the main tower, and needs no battle', () => {
  const battle = opening(STANDARD);
  battle.towers.splice(0, 2);
  expect(JSON.stringify(endBody(SPEC, { outcome: { winner: 1 }, battle }))).toBe(
    '{"p1":"Ana","p2":"Bob","winner":"Bob","p1_destroy":"0","p2_destroy":"2","match_id":"m1","winner_seat":"p2"}',
  );
  expect(endBody(SPEC, { outcome: { winner: null }, battle: null })).toMatchObject({
    winner: 'Tie',
    winner_seat: 'none',
    p2_destroy: '0',
  });
});
