import type { Linter } from 'eslint';

const LETTERS = '/[A-Za-z]/';
const WORD = '/(^| )[a-z]{3,} | [a-z]{3,}[.!?]?$/';
const IN_MACRO = 'JSXElement[openingElement.name.name=/^(Trans|Plural|Select|SelectOrdinal)$/] *';
const NOT_TRANSLATED = 'JSXElement:has(> JSXOpeningElement:has(> [name.name="translate"])) *';
const IN_CALL = '[callee.name=/^(t|plural|select\\w*|Error|forPrograms)$/] *';
const CHILD = ':matches(JSXElement, JSXFragment) > JSXExpressionContainer';
const NOT_SHOWN = 'JSXAttribute[name.name=/^(className|key)$/] *';
const SHOWN = '/^(aria-(label|\\w*description|valuetext)|alt|label|placeholder|title)$/';

const BYPASSES = {
  // The plugin's rule takes a single word in lower case for an identifier.
  [`JSXText[value=${LETTERS}]:not(${IN_MACRO}, ${NOT_TRANSLATED})`]: 'Put this text in <Trans>.',
  [`JSXAttribute[name.name=${SHOWN}] > Literal[value=${LETTERS}]`]: 'Put this text in t``.',
  [`:matches(${CHILD}, ${CHILD} > :matches(ConditionalExpression, LogicalExpression)) > Literal[value=${LETTERS}]:not(${IN_MACRO})`]:
    'Put this text in t``.',
  [`:not(TaggedTemplateExpression) > TemplateLiteral > TemplateElement[value.raw=${WORD}]:not(${IN_MACRO}, ${IN_CALL}, ${NOT_SHOWN})`]:
    'Put this text in t``.',
  'MemberExpression[property.name="message"]:matches([object.name="error"], [object.property.name="error"])':
    'This is English. Use errorText.',
  'MemberExpression:matches([object.name="Intl"], [property.name=/^(toLocale\\w*String|localeCompare)$/])':
    "This takes the browser's language. Use i18n/format.ts.",
};

/** Keeps pages from showing text that is not in the catalogues. */
export const translationRules: Linter.RulesRecord = {
  'lingui/no-unlocalized-strings': [
    'error',
    {
      useTsTypes: true,
      ignore: [
        // No letters, an identifier, a constant, a route, an SVG path, CSS, the brand and HTTP's words.
        '^[^A-Za-z]*$',
        '^[^A-Z\\s]\\S*$',
        '^[A-Z]+_[A-Z_]+$',
        '^(GET|POST|PUT|PATCH|DELETE) /',
        '^[Mm][-\\d\\s.,MmLlHhVvCcSsQqTtAaZz]*$',
        '^(rgba?|hsla?|calc|var|translate[XY]?|rotate|scale[XY]?|matrix)\\(',
        '^[ ·]*Muster$',
        '^(HEAD|Content-Type|Bearer )',
      ],
      ignoreNames: ['className', 'd', 'viewBox', 'transform', 'font', 'FONT', 'key', 'style'],
      ignoreFunctions: [
        'clsx',
        'Error',
        'view',
        'armiesView',
        'figure',
        'fill',
        'stroke',
        '*.querySelector',
        '*.closest',
        '*.matchMedia',
      ],
    },
  ],
  'lingui/no-expression-in-message': 'error',
  'lingui/no-single-variables-to-translate': 'error',
  'lingui/no-trans-inside-trans': 'error',
  'no-restricted-syntax': [
    'error',
    ...Object.entries(BYPASSES).map(([selector, message]) => ({ selector, message })),
  ],
};
