import type { Services } from '../services.ts';
import { JsonText } from './json-text.ts';

// An export can have tens of megabytes, so it is read and sent one match or night at a time.

/** Adds a list to the JSON of an object's other fields. */
async function* withList(
  fields: string,
  name: string,
  items: AsyncIterable<string>,
): AsyncGenerator<string> {
  yield `{${fields},"${name}":[`;
  let separator = '';
  for await (const item of items) {
    yield separator + item;
    separator = ',';
  }
  yield ']}';
}

export async function tournamentExport(
  { tournaments, matches }: Services,
  id: string,
): Promise<JsonText> {
  const record = await tournaments.find(id);
  const tournament = JSON.stringify(await tournaments.present(record));
  async function* replays(): AsyncGenerator<string> {
    for (const matchId of record.matchIds) {
      const match = await matches.lookUp(matchId);
      if (match?.outcome) yield await matches.replayJson(match);
    }
  }
  const fields = `"format":"muster-tournament","version":1,"tournament":${tournament}`;
  return new JsonText(withList(fields, 'replays', replays()));
}

export async function seasonExport(
  { seasons, tournaments }: Services,
  id: string,
): Promise<JsonText> {
  const [season, summary] = await Promise.all([seasons.viewJson(id), seasons.summary(id)]);
  async function* nights(): AsyncGenerator<string> {
    for (const night of summary.tournaments) yield JSON.stringify(await tournaments.view(night.id));
  }
  const fields = `"format":"muster-season","version":1,"season":${season}`;
  return new JsonText(withList(fields, 'tournaments', nights()));
}
