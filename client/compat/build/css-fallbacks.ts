import { AtRule, type Declaration, type Node, type Plugin, type Root, type Rule } from 'postcss';
import parseValue from 'postcss-value-parser';

/** `fallbacks.css` defines a variable for each of these. */
const UNITS = ['svh', 'dvh', 'cqw', 'cqh', 'cqi'];
const TRANSFORMS = ['translate', 'rotate', 'scale'];

/** `2svh` becomes `calc(2 * var(--svh))`. */
function useUnitVariables(declaration: Declaration): void {
  if (UNITS.includes(declaration.prop.slice(2))) return;
  const value = parseValue(declaration.value).walk((node) => {
    const length = node.type === 'word' && parseValue.unit(node.value);
    if (length && UNITS.includes(length.unit))
      node.value = `calc(${length.number} * var(--${length.unit}))`;
  });
  declaration.value = parseValue.stringify(value.nodes);
}

function addUnlessSupported(condition: string, original: Rule | AtRule, copy: Rule | AtRule): void {
  original.after(new AtRule({ name: 'supports', params: `not ${condition}` }).append(copy));
}

/** `scale: -1 1` as `scale(-1, 1)`. Null for a lone variable, which may hold a list without commas. */
function asFunction({ prop, value }: Declaration): string | null {
  if (value === 'none') return 'scale(1)';
  if (/^var\([^()]*\)$/.test(value) && prop !== 'rotate') return null;
  const parts = parseValue(value).nodes.filter(({ type }) => type !== 'space');
  return `${prop}(${parts.map((part) => parseValue.stringify(part)).join(', ')})`;
}

/**
 * Keeps only what moves the element, as `transform`. Each part also goes in a variable, so that
 * parts from different rules combine. Variables do not animate, so keyframes inline their parts.
 */
function asTransformRule(rule: Rule, isKeyframe: boolean): Rule {
  const copy = rule.clone();
  const parts = new Map<string, string>();
  copy.walkDecls((declaration) => {
    const { prop, value } = declaration;
    const part = TRANSFORMS.includes(prop) && asFunction(declaration);
    if (part) parts.set(prop, part);
    if (prop.startsWith('transition'))
      declaration.value = value.replace(/\b(translate|rotate|scale)\b/g, 'transform');
    else if (!isKeyframe) declaration.remove();
  });
  if (parts.size === 0) return copy;
  const { source } = rule;
  if (!isKeyframe)
    for (const [name, value] of parts) copy.append({ prop: `--${name}`, value, source });
  const all = TRANSFORMS.map((name) => parts.get(name) ?? `var(--${name},)`);
  return copy.append({ prop: 'transform', value: all.join(' '), source });
}

const isRule = (node: Node): node is Rule => node.type === 'rule';

const usesTransformParts = (rule: Rule): boolean =>
  rule.some(
    (node) =>
      node.type === 'decl' &&
      (TRANSFORMS.includes(node.prop) ||
        (node.prop.startsWith('transition') && /\b(translate|rotate|scale)\b/.test(node.value))),
  );

function addTransformFallbacks(root: Root): void {
  const originals = new Set<Rule | AtRule>();
  root.walkRules((rule) => {
    const { parent } = rule;
    const isKeyframe = parent instanceof AtRule && parent.name === 'keyframes';
    if (usesTransformParts(rule)) originals.add(isKeyframe ? parent : rule);
  });
  for (const original of originals) {
    const copy =
      original.type === 'rule'
        ? asTransformRule(original, false)
        : original
            .clone({ nodes: [] })
            .append(original.nodes?.filter(isRule).map((frame) => asTransformRule(frame, true)));
    addUnlessSupported('(scale: 1)', original, copy);
  }
}

function addFocusFallback(rule: Rule): void {
  const selector = rule.selector.replaceAll(':focus-visible', ':focus');
  addUnlessSupported('selector(:focus-visible)', rule, rule.clone({ selector }));
}

/** Until 15.4, Safari knew neither `anywhere` nor, in a flex box, `start` and `end`. */
function addKeywordFallbacks(rule: Rule): void {
  const isReversed = rule.some(
    (node) => node.type === 'decl' && /^(row|column)-reverse/.test(node.value),
  );
  const copy = rule.clone({ nodes: [] });
  rule.walkDecls((declaration) => {
    const { prop, value } = declaration;
    if (prop === 'overflow-wrap' && value === 'anywhere')
      copy.append(declaration.clone({ prop: 'word-break', value: 'break-word' }));
    // An ignored keyword acts as `flex-start`, so only the far side needs a fallback.
    const farSide = isReversed && prop === 'justify-content' ? /(?<!-)start/ : /(?<!-)\bend/;
    if (/^(align|justify|place)-/.test(prop) && farSide.test(value))
      copy.append(declaration.clone({ value: value.replace(farSide, 'flex-end') }));
  });
  if (copy.nodes.length > 0) addUnlessSupported('(overflow-wrap: anywhere)', rule, copy);
}

/** Adds the fallbacks that Vite's own tools cannot write for the minimum browsers. */
export const cssFallbacks: Plugin = {
  postcssPlugin: 'css-fallbacks',
  OnceExit(root) {
    root.walkDecls(useUnitVariables);
    root.walkRules(/:focus-visible/, addFocusFallback);
    root.walkRules(addKeywordFallbacks);
    addTransformFallbacks(root);
  },
};
