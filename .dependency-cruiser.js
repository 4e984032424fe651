const transports = '^server/(cli|api)/';
const features = '^server/features/';

const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

export default {
  forbidden: [
    forbid('no-cycles', {}, { circular: true }),
    forbid('shared-stands-alone', { path: '^shared/' }, { path: '^(client|server)/' }),
    forbid('client-not-to-server', { path: '^client/' }, { path: '^server/' }),
    forbid('server-not-to-client', { path: '^server/' }, { path: '^client/' }),
    forbid('node-in-server-only', { path: '^(shared|client)/' }, { dependencyTypes: ['core'] }),
    forbid('feature-not-to-transport', { path: features }, { path: transports }),
    forbid('transport-not-to-store', { path: transports }, { path: '^server/store/' }),
    forbid('store-at-the-bottom', { path: '^server/store/' }, { path: [transports, features] }),
    forbid('sdk-stands-alone', { path: '^server/sdk/' }, { path: '^server/(?!sdk/)' }),
    forbid(
      'engine-knows-no-game',
      { path: '^shared/(?!games/|index\\.ts$)' },
      { path: '^shared/games/' },
    ),
    forbid(
      'games-keep-apart',
      { path: '^(?:shared|client)/games/([^/]+)/' },
      { path: '^(shared|client)/games/[^/]+/', pathNot: '^(shared|client)/games/$1/' },
    ),
    forbid(
      'games-through-a-registry',
      {
        pathNot: [
          '^(shared|client)/games/',
          '^server/(judge|features/relay)/',
          '^server/cli/(battle|counter|impostor|judge|league)\\.ts$',
        ],
      },
      { path: '^(shared|client)/games/[^/]+/' },
    ),
    forbid(
      'server-runs-without-dev-packages',
      { path: '^(server|shared)/' },
      { dependencyTypes: ['npm-dev'], dependencyTypesNot: ['type-only'], pathNot: '@types/' },
    ),
  ],
  options: {
    exclude: ['\\.test\\.ts$', '/testing/'],
    doNotFollow: 'node_modules',
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};
