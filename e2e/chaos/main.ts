import { parseArgs } from 'node:util';
import { runChaos } from './chaos.ts';

const { values } = parseArgs({
  options: { kills: { type: 'string', default: '50' }, seed: { type: 'string', default: '1' } },
});
const kills = Number(values.kills);
if (!Number.isInteger(kills) || kills < 1) throw new Error('--kills takes a whole number');

const { faults, counts } = await runChaos({
  kills,
  seed: values.seed,
  onKill: (count) => console.error(`Kill ${count} of ${kills}`),
});
console.table(counts);
console.log(faults.length > 0 ? faults.join('\n') : 'Nothing was lost, changed or counted twice.');
process.exitCode = faults.length > 0 ? 1 : 0;
