import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    // Most of the time goes to waiting for servers, so even two cores have room for two.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 20_000, interval: 10 }, requireAssertions: true },
    setupFiles: ['shared/testing/seed-properties.ts'],
    projects: [
      { extends: true, test: { name: 'source', include: ['{shared,server,client}/**/*.test.ts'] } },
      { extends: true, test: { name: 'process', include: ['e2e/process/*.test.ts'] } },
      // Apart from the rest because they need PostgreSQL and Redis.
      {
        extends: true,
        test: { name: 'cluster', include: ['e2e/cluster/*.test.ts'], testTimeout: 120_000 },
      },
      {
        extends: true,
        test: {
          name: 'postgres',
          // The features that make most use of the store.
          include: [
            'server/{chat,operator,players,queue,ratings,workshop}/*.test.ts',
            'server/matches/{solo,upkeep}.test.ts',
            'server/tournaments/organiser.test.ts',
          ],
          globalSetup: ['e2e/cluster/postgres-setup.ts'],
        },
      },
      // Apart from the rest because it needs the package registry.
      {
        extends: true,
        test: { name: 'install', include: ['e2e/install/*.test.ts'], testTimeout: 900_000 },
      },
    ],
  },
});
