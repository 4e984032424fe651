import { resolve } from 'node:path';
import { backUp, restore } from '../app/backups.ts';
import { copyToPostgres } from '../app/copy-to-postgres.ts';
import { withoutPassword } from '../lib/secrets.ts';
import { requireUrl } from './service-url.ts';

export function backupCommand(file: string, data: string): void {
  backUp(resolve(data), file);
  console.log(`Backed up ${resolve(data)} to ${file}.`);
}

export function restoreCommand(file: string, data: string): void {
  restore(file, resolve(data));
  console.log(
    `Restored ${file} into ${resolve(data)}. Its matches continue when the server starts.`,
  );
}

export async function copyCommand(data: string, database: string | undefined): Promise<void> {
  const url = requireUrl('--database', database ?? '');
  const rows = await copyToPostgres(resolve(data), url);
  const counts = ['players', 'matches', 'tournaments'].map(
    (table) => `${table}: ${rows.get(table) ?? 0}`,
  );
  console.log(`Copied ${resolve(data)} into ${withoutPassword(url)} (${counts.join(', ')}).`);
}
