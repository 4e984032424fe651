import type { SeasonStore } from '../../store/season-store.ts';
import type { PlayerHooks } from '../players/index.ts';
import type { SeasonHooks } from '../tournaments/index.ts';
import { CheckIns, type CheckInsDependencies } from './check-ins.ts';
import { NightAndPlayerHooks } from './hooks.ts';
import { Rosters } from './rosters.ts';
import { SeasonOrganiser, type SeasonOrganiserDependencies } from './season-organiser.ts';
import { SeasonRecords } from './season-records.ts';
import { Seasons, type SeasonsDependencies } from './seasons.ts';

export type { CheckIns, Rosters, SeasonOrganiser, Seasons };
export type { MemberResult } from './seasons.ts';

type Dependencies = SeasonsDependencies & SeasonOrganiserDependencies & CheckInsDependencies;

export function createSeasons(
  store: SeasonStore,
  deps: Dependencies,
): {
  seasons: Seasons;
  seasonOrganiser: SeasonOrganiser;
  rosters: Rosters;
  checkIns: CheckIns;
  hooks: SeasonHooks & PlayerHooks;
} {
  const records = new SeasonRecords(store);
  const seasons = new Seasons(records, deps);
  return {
    seasons,
    seasonOrganiser: new SeasonOrganiser(records, deps),
    rosters: new Rosters(records, deps),
    checkIns: new CheckIns(records, deps),
    hooks: new NightAndPlayerHooks(records, seasons, deps),
  };
}
