import { build, ensureBuilt } from './compile.js';

if (process.argv.includes('--if-stale')) ensureBuilt();
else build();
