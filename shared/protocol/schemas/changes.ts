import { z } from 'zod';
import { serverNow } from './common.ts';
import { tournamentSchema } from './tournament.ts';

const path = z.array(z.string()).describe('The names of the fields that lead to a value.');

export const listPatchSchema = z
  .object({
    order: z
      .array(z.int())
      .optional()
      .describe(
        'The new list, as pairs of a start and a count of rows in the old one. A start of -1 stands for that many copies of `template`.',
      ),
    template: z.looseObject({}).optional().describe('What each new row starts as.'),
    position: z
      .string()
      .optional()
      .describe('A field that holds the place of each row in the new list, from 1.'),
    set: z
      .array(z.tuple([path, z.array(z.int()), z.array(z.unknown())]))
      .optional()
      .describe(
        'Each is a path, the indexes of rows in the new list, and a value for each of them. With no values, the field is removed from those rows.',
      ),
  })
  .meta({ id: 'ListPatch', description: 'Changes a list of objects. Apply its parts in order.' });

export const patchSchema = z
  .object({
    set: z
      .array(z.tuple([path, z.unknown()]))
      .optional()
      .describe('Each is a path and its new value.'),
    unset: z.array(path).optional().describe('The fields to remove.'),
    lists: z.record(z.string(), listPatchSchema).optional().describe('By the name of the field.'),
  })
  .meta({ id: 'Patch', description: 'Turns one version of an object into the next.' });

export const versionSchema = z
  .object({
    tournamentId: z.string(),
    epoch: z
      .string()
      .describe(
        'Numbers compare only within one epoch. A restart or a new leader always begins another, and the server may begin one at any time.',
      ),
    number: z.int().describe('Rises by one with each change.'),
    now: serverNow,
    tournament: tournamentSchema
      .optional()
      .describe('The tournament at this version, if it is small.'),
  })
  .meta({ id: 'TournamentVersion' });

export const snapshotSchema = versionSchema
  .extend({ tournament: tournamentSchema })
  .meta({ id: 'TournamentSnapshot' });
