import { expect, test } from 'vitest';
import { boundsOf, pathData, pointOn, type Curve } from './curve.ts';

const ARC: Curve = {
  start: { x: 10, y: 100 },
  control: { x: 60, y: -20 },
  end: { x: 110, y: 100 },
};
const SWING: Curve = {
  start: { x: 40, y: 300 },
  control: { x: -40, y: 200 },
  end: { x: 40, y: 100 },
};

test('a curve runs from its start to its end, and gets halfway to its control point', () => {
  expect([0, 0.5, 1].map((progress) => pointOn(ARC, progress))).toEqual([
    ARC.start,
    { x: 60, y: 40 },
    ARC.end,
  ]);
});

test('pathData writes a curve as an SVG path', () => {
  expect(pathData(ARC)).toBe('M10.0 100.0Q60.0 -20.0 110.0 100.0');
});

test('bounds reach to where a curve turns, and not to its control point', () => {
  expect(boundsOf([ARC])).toEqual([
    { x: 10, y: 40 },
    { x: 110, y: 100 },
  ]);
  expect(boundsOf([ARC, SWING])).toEqual([
    { x: 0, y: 40 },
    { x: 110, y: 300 },
  ]);
});
