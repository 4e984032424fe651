import { startPostgres, startRedis } from './services.ts';

export default async function setUp(project) {
  const [postgres, redis] = await Promise.all([startPostgres(), startRedis()]);
  project.provide('postgresUrl', postgres.url);
  project.provide('redisUrl', redis.url);
  return () => Promise.all([postgres.remove(), redis.stop()]);
}
