import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { reactWithMacros } from './client/i18n/build/macros.ts';

// These mock a module, or count the timers or descriptors of their process.
const needOwnProcess = [
  'client/pages/match/commentator.test.ts',
  'client/ui/motion.test.ts',
  'server/features/matches/deadline-monitor.test.ts',
  'server/api/socket/transport/direct-write.test.ts',
];

export default defineConfig({
  plugins: [reactWithMacros('all')],
  test: {
    // Most of the time goes to waiting for servers, so even two cores have room for two.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    // Loading the server anew for each file would take a third of the time.
    isolate: false,
    restoreMocks: true,
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 20_000, interval: 10 }, requireAssertions: true },
    setupFiles: ['shared/testing/seed-properties.ts'],
    projects: [
      {
        extends: true,
        test: {
          name: 'source',
          include: ['{shared,server,client}/**/*.test.ts'],
          exclude: needOwnProcess,
        },
      },
      { extends: true, test: { name: 'isolated', include: needOwnProcess, isolate: true } },
      { extends: true, test: { name: 'process', include: ['e2e/process/*.test.ts'] } },
      // Apart from the rest because they need PostgreSQL and Redis.
      {
        extends: true,
        test: {
          name: 'cluster',
          isolate: true,
          include: ['e2e/cluster/*.test.ts'],
          testTimeout: 120_000,
        },
      },
      {
        extends: true,
        test: {
          name: 'postgres',
          isolate: true,
          // Every endpoint once, and the features that make most use of the store.
          include: [
            'server/api/documents/conformance.test.ts',
            'server/features/{chat,moderation,players,puzzles,queue,ratings,seasons,workshop}/*.test.ts',
            'server/features/matches/{compaction,solo,deadline-monitor,turn-deadlines}.test.ts',
            'server/features/tournaments/organiser.test.ts',
            'server/features/tournaments/show/{predictions,statistics}.test.ts',
          ],
          // Its fixture is an SQLite database.
          exclude: ['server/features/queue/released-queue.test.ts'],
          globalSetup: ['e2e/cluster/postgres-setup.ts'],
        },
      },
      // Apart from the rest because it needs the package registry.
      {
        extends: true,
        test: {
          name: 'install',
          include: ['e2e/install/*.test.ts'],
          testTimeout: 900_000,
          // Its clean-up deletes whole installations.
          hookTimeout: 900_000,
        },
      },
    ],
  },
});
