import js from '@eslint/js';
import lingui from 'eslint-plugin-lingui';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import { tsImport } from 'tsx/esm/api';
import ts from 'typescript-eslint';

const { supportedApis } = await tsImport('./client/compat/check/lint-rule.ts', import.meta.url);
const { translationRules } = await tsImport('./client/i18n/check/lint-rules.ts', import.meta.url);

const tests = ['**/*.test.ts', '**/testing/**', 'e2e/**'];

// Engines round these differently, and a replay must give the same result in all of them.
const inexactMath = /^(random|pow|exp|expm1|log\w*|cbrt|hypot|a?(sin|cos|tan)h?|atan2)$/;
const notDeterministic = 'Game code must give the same result on every machine and every day.';

export default defineConfig(
  { ignores: ['dist', 'test-results'] },
  js.configs.recommended,
  { files: ['**/*.js'], languageOptions: { globals: globals.node } },
  { files: ['client/**/*.js'], languageOptions: { globals: globals.browser } },
  { files: tests, extends: [ts.configs.recommended] },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: tests,
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': 'error',
    },
  },
  { files: ['client/**/*.{ts,tsx}'], extends: [reactHooks.configs.flat.recommended] },
  {
    files: ['{client,shared}/**/*.{ts,tsx}'],
    ignores: [...tests, 'client/*/{build,check}/**'],
    plugins: { browsers: { rules: { 'supported-apis': supportedApis } } },
    rules: { 'browsers/supported-apis': 'error' },
  },
  {
    files: ['client/**/*.{ts,tsx}'],
    ignores: [...tests, 'client/compat/**', 'client/i18n/{*/**,format.ts,languages.ts}'],
    plugins: { lingui },
    rules: translationRules,
  },
  {
    files: ['shared/**'],
    ignores: tests,
    rules: {
      'no-restricted-globals': [
        'error',
        ...['Date', 'performance', 'setTimeout', 'setInterval', 'crypto', 'Intl'].map((name) => ({
          name,
          message: notDeterministic,
        })),
        ...['process', 'Buffer', 'window', 'document', 'fetch', 'console'].map((name) => ({
          name,
          message: 'Shared code runs in Node and in the browser, and does no I/O.',
        })),
      ],
      'no-restricted-syntax': [
        'error',
        ...[
          `MemberExpression[object.name='Math'][property.name=${inexactMath}]`,
          "[operator='**']",
          "[operator='**=']",
        ].map((selector) => ({ selector, message: notDeterministic })),
      ],
    },
  },
);
