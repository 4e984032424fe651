import { z } from 'zod';
import { replaySchema, type Replay } from '../../engine/replay.ts';
import { outcomeSchema, rulesSchema, seatSchema, timestamp } from './common.ts';

const { shape } = replaySchema;

/** The replay file as the server writes it. `replaySchema` reads one, with guards that JSON Schema cannot express. */
export const replayFileSchema = replaySchema
  .extend({
    version: shape.version.describe('The version of the file format, which is 1.'),
    gameVersion: shape.gameVersion.describe("Which version of the game's code plays it."),
    relayed: shape.relayed.describe(
      'True for a recording of an outside judge. Its inputs are then the views that were shown.',
    ),
    endedAt: timestamp,
    players: shape.players.describe('Their names, by seat. A solo game has one.'),
    rules: rulesSchema,
    seed: shape.seed.describe('The random seed: 32 hexadecimal digits.'),
    loadouts: shape.loadouts.describe(
      'By seat. Null if there was no battle, since a loadout that never fought stays secret.',
    ),
    inputs: z
      .array(z.tuple([z.int().min(1), seatSchema, z.unknown()]))
      .describe(
        '`[tick, seat, input]` entries. An input is a live input, or the decision that counted in a turn.',
      ),
    ticks: shape.ticks.describe('The tick at which it ended.'),
    concession: shape.concession.describe(
      'Set if the rules did not decide the match: a `forfeit`, a `resign`, or the `fault` of a program under the judge. `seat` is the loser, or null if both programs failed.',
    ),
    outcome: outcomeSchema,
  })
  .meta({
    id: 'Replay',
    description: 'Everything that decided a match, so that it can be played again.',
  }) satisfies z.ZodType<Replay>;
