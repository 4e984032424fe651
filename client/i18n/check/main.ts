// Fails on a message that is missing from a catalogue, is untranslated or has a broken placeholder.
import { getCatalogs } from '@lingui/cli/api';
import { getConfig, type CatalogType } from '@lingui/conf';
import { LANGUAGES } from '../../../shared/protocol/enums.ts';
import { readCatalogue } from '../build/catalogues.ts';
import { problemsIn, reusedKeys } from './problems.ts';

const [catalogue] = await getCatalogs(getConfig());
const source = (await catalogue?.collect()) as CatalogType | undefined;
if (!source) throw new Error('The messages could not be extracted.');

const problems = reusedKeys(source);
for (const language of LANGUAGES) {
  problems.push(...problemsIn(source, await readCatalogue(language), language));
}
for (const problem of problems) console.error(problem);
if (problems.length > 0) process.exitCode = 1;
