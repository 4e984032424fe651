import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyArmy, awkwardName } from '../../../shared/games/armies/testing/armies.ts';
import { refused, valueOf } from '../../../shared/testing/results.ts';
import { readFragment, writeFragment } from './link.ts';

const fragmentOf = (json) => Buffer.from(json).toString('base64url');

test('a shared army comes back unchanged, from a link that needs no escaping', () => {
  const name = fc.string({ unit: 'binary', maxLength: 60 });
  fc.assert(
    fc.property(
      fc.record({ rules: fc.constant('budget'), name, loadout: anyArmy(awkwardName) }),
      (shared) => {
        expect(writeFragment(shared)).toMatch(/^[\w-]+$/);
        expect(valueOf(readFragment(writeFragment(shared)))).toEqual(shared);
      },
    ),
  );
});

test('a link in the first format opens, and a truncated or newer one gives an error', () => {
  const first = fragmentOf('[1,"classic","Ž",{"units":[{"name":"A","items":["axe"]}]}]');
  expect(valueOf(readFragment(first))).toEqual({
    rules: 'classic',
    name: 'Ž',
    loadout: { units: [{ name: 'A', items: ['axe'] }] },
  });
  for (const bad of [first.slice(0, -9), '%', fragmentOf('7'), fragmentOf('[1]')]) {
    expect(readFragment(bad)).toEqual(refused('ERR_BAD_REQUEST', 'damaged'));
  }
  expect(readFragment(fragmentOf('[2]'))).toEqual(refused('ERR_BAD_REQUEST', 'newer'));
});
