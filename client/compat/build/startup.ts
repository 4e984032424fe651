import { build, type Plugin, type Rolldown } from 'vite';
import { BUILT_LANGUAGES } from '../../i18n/build/catalogues.ts';
import { catalogueOf } from '../../i18n/build/split-catalogues.ts';
import { LANGUAGE_KEY } from '../../i18n/languages.ts';
import { TARGETS } from '../browsers.ts';
import { BUILT_INS, POLYFILLS, REQUIRED } from '../features.ts';
import { noticesHtml } from './notices.ts';

type Name = keyof typeof POLYFILLS;

interface Bundle {
  fileName: string;
  code: string;
  licenses: string;
}

const NAMES = Object.keys(POLYFILLS) as Name[];
const CLIENT_FOLDER = `${import.meta.dirname}/../..`;

const coreJs: Plugin = {
  name: 'core-js',
  resolveId: (id) => (id === 'built-ins' ? '\0built-ins' : null),
  load: (id) =>
    id === '\0built-ins'
      ? Object.values(BUILT_INS)
          .map((module) => `import 'core-js/modules/${module}.js';`)
          .join('\n')
      : null,
};

/** Bundles a polyfill as a classic script, which a page and a worker can both load synchronously. */
async function bundlePolyfill(name: Name): Promise<Bundle> {
  const { output } = (await build({
    configFile: false,
    root: CLIENT_FOLDER,
    logLevel: 'warn',
    plugins: [coreJs],
    build: {
      write: false,
      target: TARGETS,
      modulePreload: false,
      license: true,
      rolldownOptions: {
        input: name === 'page' ? `${CLIENT_FOLDER}/compat/polyfills/page.ts` : name,
        output: { format: 'iife', entryFileNames: `polyfill-${name}-[hash].js` },
      },
    },
  })) as Rolldown.RolldownOutput;
  const [{ fileName, code }] = output;
  const licenses = String(output.find((file) => file.type === 'asset')?.source);
  return { fileName, code, licenses: licenses.slice(licenses.indexOf('\n## ')) };
}

const bundles: Partial<Record<Name, Promise<Bundle>>> = {};
const bundleOf = (name: Name): Promise<Bundle> => (bundles[name] ??= bundlePolyfill(name));

/** The functions of `startup.js` and a call to them. Not minified, since no minifier writes ES5. */
const withCall = (source: string, call: string): string =>
  `(function(){${source.replace(/^\s*(\/\/.*|\/\*\*.*\*\/)?\s*(export )?/gm, '')}${call}})();`;

const STARTUP_FILE = `${CLIENT_FOLDER}/compat/startup.js`;

/** Has the page fetch its first catalogue and the polyfills that it needs, or say why it cannot start. */
export function startup(): Plugin {
  let source = '';
  return {
    name: 'startup',
    apply: 'build',
    async buildStart() {
      source = await this.fs.readFile(STARTUP_FILE, { encoding: 'utf8' });
    },
    // A classic worker can wait for `importScripts`. The build's workers have no imports left.
    transform: {
      order: 'post',
      filter: { code: 'new Worker(' },
      handler: (code) => code.replace(/(new Worker\([^;]*?type: )["']module["']/g, '$1"classic"'),
    },
    async transformIndexHtml(html, { chunk }) {
      const polyfills = await Promise.all(
        NAMES.map(async (name) => ({
          ...POLYFILLS[name],
          url: `./assets/${(await bundleOf(name)).fileName}`,
        })),
      );
      const languages = BUILT_LANGUAGES.map((tag) => ({
        tag,
        url: `./${catalogueOf(chunk?.fileName ?? '', tag)}`,
      }));
      const settings = [REQUIRED, polyfills, languages, LANGUAGE_KEY];
      const script = withCall(source, `start.apply(null,${JSON.stringify(settings)})`);
      const notices = await noticesHtml();
      return html
        .replace(/<!--.*notices.*-->/, () => notices)
        .replace('</title>', () => `</title>\n    <script>${script}</script>`);
    },
    generateBundle: {
      order: 'post',
      async handler(_options, files) {
        for (const { fileName, code, licenses } of await Promise.all(NAMES.map(bundleOf))) {
          this.emitFile({ type: 'asset', fileName: `assets/${fileName}`, source: code });
          const list = files['licenses.txt'];
          if (list?.type === 'asset') list.source = String(list.source) + licenses;
        }
      },
    },
  };
}

/** A worker has built-ins of its own, which the page's polyfills do not reach. */
export function workerStartup(): Plugin {
  return {
    name: 'worker-startup',
    async banner() {
      const source = await this.fs.readFile(STARTUP_FILE, { encoding: 'utf8' });
      const { fileName } = await bundleOf('built-ins');
      const features = JSON.stringify(POLYFILLS['built-ins']);
      return withCall(source, `if(lacks(${features}))importScripts('${fileName}')`);
    },
  };
}
