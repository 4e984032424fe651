import react from '@vitejs/plugin-react-swc';
import { normalizePath, type Plugin } from 'vite';

const RUNTIME = normalizePath(`${import.meta.dirname}/../runtime.tsx`);

/** Compiles React and Lingui's macros. `id-only` leaves the English out, for catalogues to supply. */
export const reactWithMacros = (descriptorFields: 'all' | 'id-only'): Plugin[] =>
  react({
    devTarget: 'es2022',
    plugins: [
      [
        '@lingui/swc-plugin',
        {
          descriptorFields,
          useLinguiV5IdGeneration: true,
          runtimeModules: { i18n: [RUNTIME, 'i18n'], trans: [RUNTIME, 'Trans'] },
        },
      ],
    ],
  });
