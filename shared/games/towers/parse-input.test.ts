import { expect, test } from 'vitest';
import { refused, valueOf } from '../../testing/results.ts';
import { parseDeployment } from './parse-input.ts';

const deployment = { card: 'C', row: -1, column: 99 };

test('a cell off the map is left for the rules to refuse', () => {
  expect(valueOf(parseDeployment(deployment))).toEqual(deployment);
});

test.each([{ card: 'A' }, { card: 1 }, { row: 1.5 }, { column: '3' }, { seat: 1 }])(
  'a deployment with %j is malformed',
  (change) => {
    expect(parseDeployment({ ...deployment, ...change })).toEqual(
      refused('ERR_BAD_REQUEST', Object.keys(change)[0]),
    );
  },
);
