import { pathToFileURL } from 'node:url';
import { ensureBuilt, executable } from './compile.js';
import { ensureInstalled } from './project.js';

ensureBuilt();
ensureInstalled('running');
// In this process, so that signals reach the server and arguments pass through.
await import(pathToFileURL(executable).href);
