import { AtRule, Rule, type Declaration, type Plugin } from 'postcss';
import parseValue, { type Node } from 'postcss-value-parser';

// Google's polyfill for container queries needs inline and blob: styles, which the security policy
// forbids. So each query is copied here as plain rules, which match once
// `polyfills/containers.ts` has listed the comparisons that hold in a container's attribute.

const ORIENTATIONS: Record<string, string> = {
  'orientation:portrait': 'aspect-ratio<=1',
  'orientation:landscape': 'aspect-ratio>1',
};
const COMPARISON = /^(width|height|aspect-ratio)(<|<=|>|>=)[\d.]+(rem|px)?$/;
const INLINE_SIZE_LIMITS = { 'min-width': '0' };
const SIZE_LIMITS = { ...INLINE_SIZE_LIMITS, 'min-height': '0', contain: 'size' };

const listed = (word: string): string => `[data-container~="${word}"]`;

/** `min-width: 34rem` becomes `width>=34rem`. */
function comparisonOf(feature: string): string {
  const bare = feature.replace(/\s/g, '');
  const comparison =
    ORIENTATIONS[bare] ?? bare.replace(/^min-(.+):/, '$1>=').replace(/^max-(.+):/, '$1<=');
  if (!COMPARISON.test(comparison))
    throw new Error(`old browsers have no fallback for the container query (${feature})`);
  return comparison;
}

/** The selector of a container that has the query's name, if any, and meets its condition. */
function containerSelector(query: Node[]): string {
  const nodes = query.filter(({ type }) => type !== 'space');
  const words = nodes.filter(({ type }) => type === 'word').map(({ value }) => value);
  if (words.includes('not')) throw new Error('old browsers have no fallback for @container not');
  const name = words.find((word) => word !== 'and' && word !== 'or');
  const terms = nodes
    .filter((node) => node.type === 'function')
    .map((term) =>
      term.nodes.some(({ type }) => type === 'function')
        ? containerSelector(term.nodes)
        : listed(comparisonOf(parseValue.stringify(term.nodes))),
    );
  return (
    (name ? listed(name) : '') + (words.includes('or') ? `:is(${terms.join()})` : terms.join(''))
  );
}

function copyQuery(query: AtRule): void {
  // `:where` adds no specificity, so the copies cascade as the originals do.
  const inside = `:where(${containerSelector(parseValue(query.params).nodes)} *)`;
  const copy = query.clone({ name: 'supports', params: 'not (container-type: size)' });
  copy.walkRules((rule) => {
    rule.selectors = rule.selectors.map((each) => each.replace(/(::.*)?$/, `${inside}$1`));
  });
  query.after(copy);
}

/** Copies the container's name and type to a custom property, which old browsers keep. */
function markContainer(declaration: Declaration): void {
  const { parent, value } = declaration;
  if (!(parent instanceof Rule)) return;
  const words = value.split(/[\s/]+/);
  const marked = parent.clone({ nodes: [] });
  marked.append(declaration.clone({ prop: '--container', value: words.join(' ') }));
  // A container's size must not depend on its content.
  const sized = parent.clone({ nodes: [], selector: `:where(${parent.selector})` });
  const limits = words.includes('size') ? SIZE_LIMITS : INLINE_SIZE_LIMITS;
  for (const [prop, limit] of Object.entries(limits))
    sized.append(declaration.clone({ prop, value: limit }));
  parent.after(
    new AtRule({ name: 'supports', params: 'not (container-type: size)' }).append(marked, sized),
  );
}

export const containerFallbacks: Plugin = {
  postcssPlugin: 'container-fallbacks',
  OnceExit(root) {
    root.walkDecls(/^container(-type)?$/, markContainer);
    root.walkAtRules('container', copyQuery);
  },
};
