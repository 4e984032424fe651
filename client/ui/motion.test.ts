import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { reducedMotion } from './reduced-motion.ts';
import { move } from './motion.ts';

vi.mock('./reduced-motion.ts', () => ({ reducedMotion: { matches: false } }));

const requests: FrameRequestCallback[] = [];
const frameAt = (now: number): void => requests.splice(0).forEach((request) => request(now));

function record(durationMs: number): { steps: number[]; stop: () => void } {
  const steps: number[] = [];
  return { steps, stop: move(durationMs, (progress) => steps.push(progress)) };
}

beforeEach(() => {
  Object.assign(reducedMotion, { matches: false });
  vi.spyOn(performance, 'now').mockReturnValue(1000);
  vi.stubGlobal('requestAnimationFrame', (request: FrameRequestCallback) => requests.push(request));
});

afterEach(() => {
  frameAt(Infinity);
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

test('progress stays between 0 and 1, and no frame is requested after the end', () => {
  const { steps } = record(100);
  [990, 1025, 1400].forEach(frameAt);
  expect(steps).toEqual([0, 0, 0.25, 1]);
  expect(requests).toEqual([]);
});

test('animations share a frame, and one can stop without the other', () => {
  const [stopped, other] = [record(100), record(200)];
  expect(requests).toHaveLength(1);
  stopped.stop();
  frameAt(1050);
  expect([stopped.steps, other.steps]).toEqual([[0], [0, 0.25]]);
});

test('with a zero duration or reduced motion, only the last frame is drawn', () => {
  expect(record(0).steps).toEqual([1]);
  Object.assign(reducedMotion, { matches: true });
  expect(record(100).steps).toEqual([1]);
  expect(requests).toEqual([]);
});
