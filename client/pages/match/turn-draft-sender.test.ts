import { afterEach, expect, test, vi } from 'vitest';
import { TurnDraftSender } from './turn-draft-sender.ts';

afterEach(() => vi.useRealTimers());

/** Refuses with each of `codes` in turn, and then accepts everything. */
function senderRefusing(...codes) {
  vi.useFakeTimers();
  const sent = [];
  const sender = new TurnDraftSender(async (draft) => {
    sent.push(draft);
    const code = codes.shift();
    return code ? { ok: false, error: { code } } : { ok: true };
  });
  return { sent, send: sender.send };
}

test('a hundred edits in a second cost six requests, and the last one is sent', async () => {
  const { sent, send } = senderRefusing();
  for (let draft = 1; draft <= 100; draft++) {
    send(draft);
    await vi.advanceTimersByTimeAsync(10);
  }
  await vi.runAllTimersAsync();
  expect(sent).toHaveLength(6);
  expect(sent.at(-1)).toBe(100);
});

test('a retry sends the latest draft, and never an older one', async () => {
  const { sent, send } = senderRefusing('ERR_UNAVAILABLE', 'ERR_RATE_LIMIT');
  const results = Promise.all([send('old'), send('new')]);
  await vi.runAllTimersAsync();
  expect(await results).toEqual([null, null]);
  expect(sent).toEqual(['old', 'new', 'new']);
});

test('a refusal that would not change is reported, and not retried', async () => {
  const { sent, send } = senderRefusing('ERR_WRONG_PHASE');
  const result = send('late');
  await vi.runAllTimersAsync();
  expect(await result).toEqual({ code: 'ERR_WRONG_PHASE' });
  expect(sent).toEqual(['late']);
});
