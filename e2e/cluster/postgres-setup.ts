import { startPostgres } from './services.ts';

export default async function setUp(project) {
  const postgres = await startPostgres();
  project.provide('postgresUrl', postgres.url);
  return postgres.remove;
}
