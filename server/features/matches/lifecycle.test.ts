import fc from 'fast-check';
import { expect, test } from 'vitest';
import { armies } from '../../../shared/games/armies/game.ts';
import { hasEnded } from '../../../shared/protocol/match.ts';
import { RequestError } from '../../lib/request-error.ts';
import { transition } from './lifecycle.ts';
import { newMatch } from './new-match.ts';

const anyPlayer = fc.constantFrom('a', 'b', 'c');
const anyCommand = fc.oneof(
  { weight: 4, arbitrary: anyPlayer.map((id) => ({ type: 'join', player: { id, name: id } })) },
  {
    weight: 6,
    arbitrary: fc.record({
      type: fc.constant('submit'),
      playerId: anyPlayer,
      loadout: fc.constantFrom(
        { ok: true, value: 1 },
        { ok: true, value: 2 },
        { ok: false, error: {} },
      ),
    }),
  },
  anyPlayer.map((playerId) => ({ type: 'leave', playerId })),
  {
    weight: 2,
    arbitrary: fc.constantFrom(
      { type: 'settle' },
      { type: 'extend', byMs: 50_000 },
      { type: 'abandon' },
    ),
  },
);

const MAY_FOLLOW = {
  waiting: ['waiting', 'preparing', 'aborted'],
  preparing: ['waiting', 'preparing', 'running', 'finished', 'aborted'],
  running: ['running', 'finished'],
};

test('no sequence of commands leaves a match in an invalid state', async () => {
  const phasesSeen = new Set();
  const steps = fc.array(fc.tuple(anyCommand, fc.nat(200_000), fc.boolean()), {
    minLength: 5,
    maxLength: 30,
  });
  const opened = await newMatch(armies, { game: 'armies' }, { id: 'a', name: 'a' });
  fc.assert(
    fc.property(steps, (commands) => {
      let match = opened;
      let now = 0;
      for (const [command, waitMs, isDecided] of commands) {
        now += waitMs;
        const before = match;
        const copy = structuredClone(before);
        const outcome =
          isDecided && match.phase === 'running' ? { winner: 0, reason: 'won' } : null;
        try {
          match = transition(before, command, { now, tick: 0, outcome });
        } catch (error) {
          expect(error).toBeInstanceOf(RequestError);
        }
        expect(before).toEqual(copy);
        if (hasEnded(before.phase)) expect(match).toBe(before);
        else expect(MAY_FOLLOW[before.phase]).toContain(match.phase);
        if (before.phase === 'running') expect(match.seats).toEqual(before.seats);

        const seated = match.seats.filter(Boolean);
        expect(new Set(seated.map(({ playerId }) => playerId)).size).toBe(seated.length);
        expect(match.deadline !== null).toBe(match.phase === 'preparing');
        expect(match.outcome !== null).toBe(match.phase === 'finished');
        if (match.phase === 'running')
          expect(seated.filter(({ loadout }) => loadout)).toHaveLength(2);
        phasesSeen.add(match.phase);
      }
    }),
  );
  expect(phasesSeen.size).toBe(5);
});
