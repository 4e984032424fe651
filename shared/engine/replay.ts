import { z } from 'zod';
import { hasMoreValuesThan, parseJson } from '../text/json.ts';
import { forPrograms, message } from '../text/message.ts';
import { quote } from '../text/quote.ts';
import { longList, placeOf, validate } from '../text/validate.ts';
import type { Catalogue } from './catalogue.ts';
import { outcomeOfConcession } from './concession.ts';
import type { Game, Outcome } from './game.ts';
import {
  collect,
  fail,
  failAt,
  succeed,
  type ErrorInfo,
  type ErrorResult,
  type Result,
} from './result.ts';
import { SEED_PATTERN } from './rng.ts';
import { simulate, type LoggedInput, type OnTick, type Script } from './simulation.ts';

export const REPLAY_FORMAT = 'muster-replay';
export const REPLAY_VERSION = 1;

/** More than any game has. It keeps the error message for a damaged file short. */
const MAX_SHOWN_DETAILS = 5;
const MAX_STORED_DETAILS = 100;
/** More than a request or a relayed frame can contain. */
const MAX_PART_VALUES = 100_000;

const DAMAGED = message('replay.damaged', 'damaged replay');

const damaged = (detail: string): ErrorResult =>
  failAt(DAMAGED, fail('ERR_BAD_REQUEST', forPrograms(detail)));

const seat = z.literal([0, 1]);

/** Checks the size before a schema runs, since a schema would report a million bad values. */
const withAtMost = (limit: number): z.ZodUnknown =>
  z.unknown().refine((raw) => !hasMoreValuesThan(limit, raw), `it holds more than ${limit} values`);

/** A value that the game parses: rules, a loadout or an input. */
const gamePart = withAtMost(MAX_PART_VALUES);

const header = z.object({ format: z.literal(REPLAY_FORMAT), version: z.int().min(1) });

export const replaySchema = header.extend({
  game: z.string(),
  gameVersion: z.int().min(1),
  /** A recording of what an outside judge reported, which Muster's rules did not decide. */
  relayed: z.boolean().optional(),
  matchId: z.string(),
  endedAt: z.int(),
  /** A solo game has one player. */
  players: z.array(z.string()).min(1).max(2),
  rules: z.object({ name: z.string(), values: gamePart }),
  seed: z.string().regex(SEED_PATTERN, 'expected 32 hexadecimal digits, not all zero'),
  /** Null if there was no battle, since an unused loadout stays secret. */
  loadouts: z.array(gamePart).max(2).nullable(),
  inputs: longList(
    z.tuple(
      [z.int().min(1, 'ticks count from 1'), seat, gamePart],
      'an input is [tick, seat, what was done]',
    ),
  ),
  ticks: z.int().min(0),
  concession: z
    .discriminatedUnion('reason', [
      z.object({ seat, reason: z.enum(['forfeit', 'resign']) }),
      z.object({ seat: seat.nullable(), reason: z.literal('fault') }),
    ])
    .nullable(),
  outcome: z.object({
    winner: seat.nullable(),
    reason: z.string(),
    scores: z.array(z.number()).max(2).optional(),
    details: withAtMost(MAX_STORED_DETAILS).pipe(z.record(z.string(), z.number())).optional(),
  }),
});

export type Replay = z.infer<typeof replaySchema>;

export function readReplay(text: string): Result<Replay> {
  const json = parseJson(text);
  if (!json.ok) return json;
  const head = header.safeParse(json.value);
  if (!head.success) {
    return fail(
      'ERR_BAD_REQUEST',
      message(
        'replay.notOne',
        'not a replay: it does not start with the format and version of a Muster replay file',
      ),
    );
  }
  if (head.data.version > REPLAY_VERSION) {
    return fail(
      'ERR_BAD_REQUEST',
      message('replay.newerFormat', 'replay format {version} needs a newer Muster', {
        version: head.data.version,
      }),
    );
  }
  const replay = validate(replaySchema, json.value);
  return replay.ok ? replay : failAt(DAMAGED, replay);
}

/** Simulates the replay again, and returns its outcome only if that is the recorded one. */
export function verifyReplay(replay: Replay, games: Catalogue, onTick?: OnTick): Result<Outcome> {
  const game = games.findFor(replay);
  if (!game.ok) return game;
  const actual = rerun(replay, game.value, onTick);
  if (!actual.ok) return actual;
  const recorded = describe(replay.outcome, replay.ticks);
  const found = describe(actual.value.outcome, actual.value.ticks);
  return recorded === found && actual.value.outcome
    ? succeed(actual.value.outcome)
    : fail(
        'ERR_BAD_REQUEST',
        forPrograms(`the file records ${recorded}, but its inputs give ${found}`),
      );
}

function rerun(
  replay: Replay,
  game: Game,
  onTick?: OnTick,
): Result<{ outcome: Outcome | null; ticks: number }> {
  const { concession, loadouts, players } = replay;
  const isSolo = players.length === 1;
  const isAlone =
    (!concession || (concession.reason === 'resign' && concession.seat === 0)) &&
    replay.inputs.every(([, from]) => from === 0);
  if (isSolo && !(game.solo && isAlone)) return damaged('it needs two players');
  const conceded = concession && outcomeOfConcession(concession);
  const hadNoBattle =
    concession?.reason === 'forfeit' || (concession?.reason === 'fault' && !loadouts);
  if (hadNoBattle) return succeed({ outcome: conceded, ticks: 0 });
  if (loadouts?.length !== players.length)
    return damaged('a battle needs its loadouts, one for each player');
  const script = readScript(replay, loadouts, game);
  if (!script.ok) return failAt(DAMAGED, script);
  const lastTick = Math.min(concession ? replay.ticks : Infinity, game.maxTicks);
  const illegal = game.turns && findIllegalDecision(game, script.value, lastTick);
  if (illegal) return failAt(DAMAGED, illegal);
  const simulation = simulate(game, script.value, lastTick, onTick);
  const cutShort = isSolo ? concession && simulation.outcomeOnLeaving() : conceded;
  return succeed({ outcome: simulation.outcome() ?? cutShort, ticks: simulation.tick });
}

function readScript(replay: Replay, rawLoadouts: unknown[], game: Game): Result<Script> {
  const rules = game.parseRules(replay.rules.values);
  if (!rules.ok) return failAt('rules', rules);
  const loadouts = collect(rawLoadouts, (raw, index) => {
    const loadout = game.parseLoadout(raw, rules.value);
    return loadout.ok ? loadout : failAt(placeOf(['loadouts', index]), loadout);
  });
  if (!loadouts.ok) return loadouts;
  const inputs = collect(replay.inputs, ([tick, inputSeat, raw], index): Result<LoggedInput> => {
    const input =
      game.parseInput?.(raw) ??
      game.turns?.parseDecision(raw, rules.value) ??
      fail('ERR_BAD_REQUEST', forPrograms(`${game.name} takes none`));
    return input.ok
      ? succeed([tick, inputSeat, input.value])
      : failAt(placeOf(['inputs', index]), input);
  });
  if (!inputs.ok) return inputs;
  const { seed } = replay;
  return succeed({ rules: rules.value, loadouts: loadouts.value, seed, inputs: inputs.value });
}

/** A decision can be checked only against the state of its turn, so this plays the match. */
function findIllegalDecision(game: Game, script: Script, lastTick: number): ErrorResult | null {
  const inputs = script.inputs ?? [];
  const errors: (ErrorInfo | null)[] = [];
  simulate(game, script, lastTick, (simulation) => {
    for (let entry; (entry = inputs[errors.length]) && entry[0] === simulation.tick + 1;)
      errors.push(simulation.checkDecision(entry[1], entry[2]));
  });
  if (errors.length < inputs.length)
    errors.push({
      code: 'ERR_BAD_REQUEST',
      ...forPrograms('it is out of order, or after the end'),
    });
  const index = errors.findIndex((error) => error !== null);
  const error = errors[index];
  return error ? failAt(placeOf(['inputs', index]), { ok: false, error }) : null;
}

function describe(outcome: Outcome | null, ticks: number): string {
  if (!outcome) return `no result at tick ${ticks}`;
  const result = outcome.winner === null ? 'a draw' : `a win for player ${outcome.winner + 1}`;
  const scores = outcome.scores ? `, ${outcome.scores.join(':')}` : '';
  const details = Object.entries(outcome.details ?? {})
    .slice(0, MAX_SHOWN_DETAILS)
    .map(([name, value]) => `, ${quote(name)} ${value}`);
  return `${result} (${quote(outcome.reason)}${scores}${details.toSorted().join('')}) at tick ${ticks}`;
}
