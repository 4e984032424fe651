import { resolve } from 'node:path';
import { copyToPostgres } from '../app/copy-to-postgres.ts';
import { withoutPassword } from '../lib/secrets.ts';
import { requireUrl } from './service-url.ts';

export async function copyCommand(data: string, database: string | undefined): Promise<void> {
  const url = requireUrl('--database', database ?? '');
  const rows = await copyToPostgres(resolve(data), url);
  const counts = ['players', 'matches', 'tournaments'].map(
    (table) => `${table}: ${rows.get(table) ?? 0}`,
  );
  console.log(`Copied ${resolve(data)} into ${withoutPassword(url)} (${counts.join(', ')}).`);
}
