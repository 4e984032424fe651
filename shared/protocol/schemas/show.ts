import { z } from 'zod';

export const ownPicksSchema = z
  .record(z.string(), z.string())
  .meta({ id: 'OwnPicks', description: "The id of the caller's predicted winner, by pairing id." });

export const headToHeadSchema = z
  .object({
    wins: z.tuple([z.int(), z.int()]).describe("Games won, in the order of the pairing's `sides`."),
    draws: z.int(),
  })
  .meta({
    id: 'HeadToHead',
    description:
      "The earlier games of two entrants in the tournament's game: all public ones, and those of this tournament.",
  });

export const highlightSchema = z
  .object({
    kind: z.enum(['upset', 'closest', 'comeback', 'streak', 'longest']),
    pairingId: z.string(),
    matchId: z.string().describe('The game to replay.'),
    figure: z
      .number()
      .describe(
        'For `upset`, how many places lower the winner was: by seed in a knockout or a top cut, and else in the final standings. For `closest`, the margin in percent. For `comeback`, how many games or battles the winner was behind. For `streak`, the wins in a row that this one completed. For `longest`, the seconds of play.',
      ),
  })
  .meta({ id: 'Highlight' });
