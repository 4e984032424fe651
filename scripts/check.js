import { ensureInstalled, runTool } from './project.js';

ensureInstalled('developing');
runTool('prettier', ['--check', '.']);
runTool('typescript', ['--project', 'tsconfig.json'], 'tsc');
runTool('eslint', ['--max-warnings', '0', '.']);
runTool('tsx', ['client/i18n/check/main.ts']);
runTool('dependency-cruiser', ['client', 'server', 'shared'], 'depcruise');
