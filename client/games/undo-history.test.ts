import { expect, test } from 'vitest';
import { record, startHistory, undone } from './undo-history.ts';

test('an equal draft adds no undo step', () => {
  const history = startHistory({ name: 'Gruk' });
  expect(record(history, { name: 'Gruk' })).toBe(history);
});

test('typing in one field is one step, and any other change is a step of its own', () => {
  const changes = [['G', 'name'], ['Gr', 'name'], ['Gr!', 'trait'], ['loaded'], ['random']];
  const history = changes.reduce((before, each) => record(before, ...each), startHistory('first'));
  expect(history.past).toEqual(['first', 'Gr', 'Gr!', 'loaded']);
  expect(undone(undone(history))).toEqual({ past: ['first', 'Gr'], present: 'Gr!' });
});

test('typing after an undo can be undone too', () => {
  const back = undone(record(startHistory('first'), 'G', 'name'));
  expect(undone(record(back, 'B', 'name')).present).toBe('first');
});
