import type { BotLevel } from '../../../shared/engine/game.ts';
import { at } from '../../../shared/engine/at.ts';
import { newId } from '../../lib/ids.ts';
import { runInSlices } from '../../lib/time-slices.ts';
import type { TournamentRecord } from '../../store/tournament-record.ts';
import { enter } from './draw/entrants.ts';

const NAMES =
  'Anvil Bellows Cog Dynamo Ember Flint Gasket Hinge Ingot Jack Kettle Lever Mallet Nail Oiler Piston'.split(
    ' ',
  );

function* enterEach(
  tournament: TournamentRecord,
  count: number,
  level: BotLevel,
): Generator<void, void> {
  const before = tournament.entrants.filter(({ botLevel }) => botLevel).length;
  for (let index = before; index < before + count; index++) {
    enter(
      tournament,
      { id: `house-bot-${newId()}`, name: `Bot ${at(NAMES, index % NAMES.length)}` },
      level,
    );
    yield;
  }
}

/** In slices, since each name is compared with all the others. */
export const addBots = (
  tournament: TournamentRecord,
  count: number,
  level: BotLevel,
): Promise<void> => runInSlices(enterEach(tournament, count, level));
