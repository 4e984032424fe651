/**
 * The player's place in the queue, which ends when they take a seat in any other match. The pages
 * enforce that rule and the server does not, since a bot may queue while it plays.
 */
import { t } from '@lingui/core/macro';
import type { ResolvedRules } from '../../shared/engine/catalogue.ts';
import type { ErrorResult } from '../../shared/engine/result.ts';
import type { QueuePlace } from '../../shared/protocol/lobby.ts';
import type { Match } from '../../shared/protocol/match.ts';
import { SAFE_TO_REPEAT } from '../../shared/protocol/repeats.ts';
import type { RequestBody, RequestName } from '../../shared/protocol/requests.ts';
import { findGame } from '../games/registry.ts';
import { pageError } from '../i18n/translate.ts';
import { socket } from './connection.ts';
import { clockOffset, myMatches } from './my-matches.ts';
import { interceptRequests, request } from './request.ts';
import { createSavedStore, createStore } from './store.ts';

type Answer = Promise<{ ok: true } | ErrorResult>;

const TAKES_A_SEAT: readonly RequestName[] = [
  'match:create',
  'match:join',
  'match:rematch',
  'tournament:join',
];

const PAIRED = pageError('ERR_WRONG_PHASE', t`The queue has just found you an opponent.`);

/** This player's place in a queue. The server sends it to every tab, and again on connecting. */
export const queuePlace = createStore<QueuePlace | null>(null);

/** The matches that the player already had on joining the queue at `since`, with their stages. */
const seatsAtJoining = createSavedStore('muster.queue', (saved) => {
  const { since, stages } = (saved ?? {}) as { since?: number; stages?: Record<string, number> };
  return { since, stages: stages ?? {} };
});

/** False until this connection has received the `queue` event. */
let isPlaceKnown = false;
let joining: Promise<unknown> | undefined;

/**
 * The `rules` of a request that resolve to these rules. The server fills in custom values from a
 * preset, so they name one that has nothing to add, such as a budget.
 */
export async function toRulesChoice(
  game: string,
  { name, values }: ResolvedRules,
): Promise<RequestBody<'queue:join'>['rules']> {
  if (name !== 'custom') return name;
  const presets = (await findGame(game)?.load())?.presets ?? {};
  const preset = Object.keys(presets).find((each) =>
    Object.keys(presets[each] as object).every((field) => field in (values as object)),
  );
  return { ...(values as object), preset };
}

/** Waits for the events that the server has already sent, which arrive before this reply. */
const catchUp = (): Answer => request('server:time', {});

/** It fails if the queue paired the player first. */
export async function leaveQueue(): Answer {
  const place = queuePlace.get();
  if (!place) return { ok: true };
  const { game, rules } = place;
  const left = await request('queue:leave', { game, rules: await toRulesChoice(game, rules) });
  if (!left.ok) return left;
  await catchUp();
  return wasPaired() ? PAIRED : left;
}

function wasPaired(): boolean {
  const { stages } = seatsAtJoining.get();
  return myMatches.get().some(({ id, quick }) => quick && !(id in stages));
}

/** Leaves the queue before a seat is requested, so that the player never gets both. */
async function leaveBefore(name: RequestName): Answer {
  await joining;
  if (!isPlaceKnown) {
    const wasQueued = queuePlace.get() !== null;
    const caughtUp = await catchUp();
    if (!caughtUp.ok && !SAFE_TO_REPEAT.includes(name)) return caughtUp;
    if (wasQueued && wasPaired()) return PAIRED;
  }
  return leaveQueue();
}

interceptRequests(async (name, send) => {
  if (TAKES_A_SEAT.includes(name)) {
    const left = await leaveBefore(name);
    if (!left.ok) return left;
  }
  const reply = send();
  if (name === 'queue:join') joining = reply.then(catchUp);
  return reply;
});

/** How far a match has come. When one advances to a later stage, its player counts as seated. */
const STAGES = { unstarted: 0, waiting: 1, preparing: 2, running: 3 };

function stageOf({ phase, seats, series }: Match): number {
  if (phase === 'running') return STAGES.running;
  // A series against the house bot opens its next game by itself.
  if (seats.some((seat) => seat?.bot) && (series?.number ?? 1) > 1) return STAGES.unstarted;
  return phase === 'preparing' ? STAGES.preparing : STAGES.waiting;
}

/** A seat can come without a request: a tournament round begins, or an invited friend joins. */
function leaveIfSeated(): void {
  const { since, stages } = seatsAtJoining.get();
  const isSeated = myMatches
    .get()
    .some((match) => stageOf(match) > (stages[match.id] ?? STAGES.unstarted));
  if (isSeated && since !== undefined && queuePlace.get()?.since === since) void leaveQueue();
}

function noteSeats({ since }: QueuePlace): void {
  if (seatsAtJoining.get().since === since) return;
  const stages = Object.fromEntries(myMatches.get().map((match) => [match.id, stageOf(match)]));
  seatsAtJoining.set({ since, stages });
}

myMatches.subscribe(leaveIfSeated);

socket.on('connect', () => queuePlace.set(null));
socket.on('disconnect', () => (isPlaceKnown = false));

socket.on('queue', (place) => {
  const isNewConnection = !isPlaceKnown;
  isPlaceKnown = true;
  queuePlace.set(place);
  if (!place) return;
  clockOffset.set(place.now - Date.now());
  // A new connection receives the place first, and the matches after it.
  if (isNewConnection) void catchUp().then(({ ok }) => ok && noteSeats(place));
  else noteSeats(place);
});
