import { extractor as macroExtractor } from '@lingui/cli/api';
import { defineConfig } from '@lingui/conf';
import { CATALOGUE_FOLDER, po } from './client/i18n/build/catalogues.ts';
import { messageExtractor } from './client/i18n/build/extractor.ts';
import { LANGUAGES } from './shared/protocol/enums.ts';

export default defineConfig({
  locales: [...LANGUAGES],
  sourceLocale: 'en',
  format: po,
  // A translator then meets the messages of one screen together.
  orderBy: 'origin',
  extractors: [messageExtractor, macroExtractor],
  catalogs: [
    {
      path: `${CATALOGUE_FOLDER}/{locale}`,
      include: ['client', 'server', 'shared'],
      exclude: ['**/*.{test,d}.ts', '**/testing/**'],
    },
  ],
});
