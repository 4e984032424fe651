import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { scratchFolder } from '../../server/testing/server.ts';

/** The bundler marks each module in a chunk of the executable with its path. */
const sourcesBundledIn = (url) =>
  url.includes('/dist/server/cli/')
    ? (readFileSync(new URL(url), 'utf8').match(/^\/\/ \S*node_modules\/\S+$/gm) ?? [])
    : [];

/** `packages` gives those that a process has imported, if it was started with `env`. */
export function watchImports() {
  const folder = scratchFolder();
  const [hooks, register, loaded] = ['hooks.mjs', 'register.mjs', 'loaded'].map((name) =>
    join(folder, name),
  );
  writeFileSync(
    hooks,
    `import { appendFileSync } from 'node:fs';
     export const load = (url, context, next) => (appendFileSync(${JSON.stringify(loaded)}, url + '\\n'), next(url, context));`,
  );
  writeFileSync(
    register,
    `import { register } from 'node:module'; register('${pathToFileURL(hooks)}');`,
  );
  return {
    env: { NODE_OPTIONS: `--import=${pathToFileURL(register)}` },
    packages: () => {
      const urls = readFileSync(loaded, 'utf8').split('\n');
      const paths = [...urls, ...urls.flatMap(sourcesBundledIn)];
      return new Set(paths.join('\n').match(/(?<=node_modules\/)[^/]+/g));
    },
  };
}
