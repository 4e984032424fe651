import { resolve } from 'node:path';
import { backUp, restore } from '../app/backups.ts';

export function backupCommand(file: string, data: string): void {
  backUp(resolve(data), file);
  console.log(`Backed up ${resolve(data)} to ${file}.`);
}

export function restoreCommand(file: string, data: string): void {
  restore(file, resolve(data));
  console.log(`Restored ${file} into ${resolve(data)}. Its matches go on when the server starts.`);
}
