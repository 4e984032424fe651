import type { Plugin } from 'vite';

/**
 * Bundles `import styles from './X.module.css'` as a namespace import. The class names are then
 * inlined, so no table of them is shipped, and a class that the stylesheet lacks fails the build.
 */
export function inlineClassNames(): Plugin {
  return {
    name: 'inline-class-names',
    apply: 'build',
    enforce: 'pre',
    transform: {
      filter: { id: /\.tsx?$/ },
      handler: (code) => code.replace(/^import (\w+ from '.+\.module\.css')/gm, 'import * as $1'),
    },
    onLog(_level, { code, message }) {
      if (code === 'IMPORT_IS_UNDEFINED') this.error(message);
    },
  };
}
