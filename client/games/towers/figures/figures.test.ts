import { expect, test } from 'vitest';
import { CARD_CODES } from '../../../../shared/games/towers/cards.ts';
import { boundsOf } from '../../../art/bounds.ts';
import { CLOTH } from '../../../art/palette.ts';
import { drawRuin, drawTower } from './buildings.ts';
import { CARD_ART, drawCard } from './card-art.ts';
import { FRAMES } from './frames.ts';

/** A drawing's geometry, without its colours. */
const shapeOf = (drawing) =>
  JSON.stringify(drawing, (key, value) => (key === 'fill' || key === 'stroke' ? undefined : value));
const pathsOf = (drawing) => shapeOf(drawing).match(/"path":"[^"]+"/g);

test.each(CARD_CODES)('card %s has shapes that no other card has', (code) => {
  const others = CARD_CODES.filter((other) => other !== code);
  const taken = new Set(others.flatMap((other) => pathsOf(drawCard(other, 0))));
  const own = new Set(pathsOf(drawCard(code, 0)).filter((path) => !taken.has(path)));
  expect(own.size).toBeGreaterThanOrEqual(5);
});

test.each(CARD_CODES)('card %s wears only its own side’s colour', (code) => {
  for (const seat of [0, 1]) {
    const drawing = JSON.stringify(drawCard(code, seat));
    expect(CLOTH.map(([lit]) => drawing.includes(lit))).toEqual([seat === 0, seat === 1]);
  }
});

test.each(CARD_CODES)('card %s moves, and every frame fits a small sprite', (code) => {
  const moving = ['leftStep', 'rightStep', 'windUp', 'strike', 'flinch', 'fallen'];
  expect(new Set(moving.map((frame) => shapeOf(drawCard(code, 0, frame)))).size).toBe(6);
  for (const frame of FRAMES) {
    for (const edge of Object.values(boundsOf(drawCard(code, 0, frame))))
      expect(Math.abs(edge)).toBeLessThan(240);
  }
});

test.each(CARD_CODES)('card %s is as tall as its health bar assumes', (code) => {
  expect(Math.abs(-boundsOf(drawCard(code, 0)).top - CARD_ART[code].height)).toBeLessThan(20);
});

test.each(['main', 'top'])('a %s tower shows its side and its fall by its shape', (place) => {
  const drawings = [
    drawTower({ seat: 0, place }),
    drawTower({ seat: 1, place }),
    drawRuin({ seat: 0, place }),
  ];
  expect(new Set(drawings.map(shapeOf)).size).toBe(3);
});
