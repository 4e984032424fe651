import { parseArgs } from 'node:util';
import { runChaos } from './chaos.ts';

const { values } = parseArgs({
  options: {
    kills: { type: 'string', default: '50' },
    seed: { type: 'string', default: '1' },
    nodes: { type: 'string', default: '1' },
  },
});
const [kills, nodes] = ['kills', 'nodes'].map((name) => {
  if (!/^[1-9]\d*$/.test(values[name])) throw new Error(`--${name} takes a whole number`);
  return Number(values[name]);
});

const { problems, counts } = await runChaos({
  kills,
  nodes,
  seed: values.seed,
  onKill: (count) => console.error(`Kill ${count} of ${kills}`),
});
console.table(counts);
console.log(
  problems.length > 0 ? problems.join('\n') : 'Nothing was lost, changed or counted twice.',
);
process.exitCode = problems.length > 0 ? 1 : 0;
