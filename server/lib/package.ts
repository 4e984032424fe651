import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

// Found by the package's own name, which works from the sources and from dist/ alike.
const require = createRequire(import.meta.url);

export const VERSION = (require('muster/package.json') as { version: string }).version;

export const PACKAGE_FOLDER = dirname(require.resolve('muster/package.json'));

export const CLIENT_FOLDER = join(PACKAGE_FOLDER, 'dist/client');
