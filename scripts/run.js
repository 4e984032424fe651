// Runs a tool against a fresh build: `node scripts/run.js tsx FILE`.
import { ensureBuilt } from './compile.js';
import { ensureInstalled, runTool } from './project.js';

const [tool = '', ...args] = process.argv.slice(2);
ensureInstalled('developing');
ensureBuilt();
runTool(tool === 'playwright' ? '@playwright/test' : tool, args, tool);
