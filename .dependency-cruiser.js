const callers = '^server/(api|app|cli|cluster)/';
/** In the client's folder, but run by Node while building and checking. */
const tools = '^client/[^/]+/(build|check)/';
const features = '^server/features/';
const featureIndex = '^server/features/[^/]+/index\\.ts$';

const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

export default {
  forbidden: [
    forbid('no-cycles', {}, { circular: true }),
    forbid('shared-stands-alone', { path: '^shared/' }, { path: '^(client|server)/' }),
    forbid('client-not-to-server', { path: '^client/' }, { path: '^server/' }),
    forbid('server-not-to-client', { path: '^server/' }, { path: '^client/' }),
    forbid(
      'node-in-server-only',
      { path: '^(shared|client)/', pathNot: tools },
      { dependencyTypes: ['core'] },
    ),
    forbid('pages-not-to-tools', { pathNot: tools }, { path: tools }),
    forbid('feature-not-to-its-callers', { path: features }, { path: callers }),
    forbid(
      'features-through-their-index',
      { path: '^server/', pathNot: features },
      { path: features, pathNot: featureIndex },
    ),
    forbid(
      'features-keep-apart',
      { path: '^server/features/([^/]+)/' },
      { path: features, pathNot: ['^server/features/$1/', featureIndex] },
    ),
    forbid('api-not-to-store', { path: '^server/(api|cli)/' }, { path: '^server/store/' }),
    forbid('api-not-to-app', { path: '^server/api/' }, { path: '^server/(app|cli|cluster)/' }),
    forbid('store-below-features', { path: '^server/store/' }, { path: [callers, features] }),
    forbid('lib-at-the-bottom', { path: '^server/lib/' }, { path: '^server/(?!lib/)' }),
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
          '^server/(judge|features/(relay|puzzles))/',
          '^client/pages/puzzles/',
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
