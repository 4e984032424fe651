import { Linter } from 'eslint';
import lingui from 'eslint-plugin-lingui';
import ts from 'typescript-eslint';
import { expect, test } from 'vitest';
import { translationRules } from './lint-rules.ts';

// Without types, which take many seconds to load, the rule only allows less.
const [level, options] = translationRules['lingui/no-unlocalized-strings'];
const config = {
  files: ['*.tsx'],
  languageOptions: { parser: ts.parser },
  plugins: { lingui },
  rules: {
    ...translationRules,
    'lingui/no-unlocalized-strings': [level, { ...options, useTsTypes: false }],
  },
};
const rulesBrokenBy = (code) =>
  new Linter().verify(code, config, 'page.tsx').map(({ ruleId }) => ruleId);

test.each([
  '<p>Waiting for a player</p>',
  '<p>{count} gold</p>',
  "<p>{hasWon ? 'won' : 'lost'}</p>",
  '<button aria-label="close" />',
  "context.fillText('Out of range', 0, 0)",
  'const text = `${name} wins`',
  'const text = t`${player.name} wins`',
  '<p>{reply.error.message}</p>',
  'date.toLocaleDateString()',
  'new Intl.NumberFormat()',
])('%s bypasses the catalogues', (code) => {
  expect(rulesBrokenBy(code)).toContainEqual(expect.stringMatching(/^lingui|^no-restricted/));
});

test.each([
  '<p className="muted clip">{t`Waiting for a player`}</p>',
  '<Trans><b>{name}</b> wins</Trans>',
  '<kbd translate="no">e</kbd>',
  "request('match:join', { path: '/m/1' })",
])('%s does not', (code) => {
  expect(rulesBrokenBy(code)).toEqual([]);
});
