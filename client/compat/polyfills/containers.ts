// The other half of `build/container-fallbacks.ts`, which wrote the rules that are read here.

const COMPARISON = /data-container~="(width|height|aspect-ratio)([<>]=?)([\d.]+)(rem|px)?"/g;

/** From a container's selector to its name, if any, and its type. */
const kinds = new Map<string, string[]>();
const comparisons = new Map<string, string[]>();
const containers = new Map<Element, string[]>();

function readRules(rules: CSSRuleList): void {
  for (const rule of rules) {
    if (rule instanceof CSSStyleRule) {
      const words = rule.style.getPropertyValue('--container').trim();
      if (words) kinds.set(rule.selectorText, words.split(' '));
      for (const [, ...parts] of rule.selectorText.matchAll(COMPARISON))
        comparisons.set(parts.join(''), parts);
    } else if (rule instanceof CSSGroupingRule) readRules(rule.cssRules);
  }
}

function holds([feature, operator, number, unit]: string[], box: DOMRectReadOnly): boolean {
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  const limit = Number(number) * (unit === 'rem' ? rem : 1);
  const size = feature === 'width' || feature === 'height' ? box[feature] : box.width / box.height;
  if (size === limit) return Boolean(operator?.endsWith('='));
  return size < limit === operator?.startsWith('<');
}

function describe({ target, contentRect: box }: ResizeObserverEntry): void {
  const words = containers.get(target) ?? [];
  const holding = [...comparisons].filter(([, parts]) => holds(parts, box)).map(([text]) => text);
  target.setAttribute('data-container', [...words, ...holding].join(' '));
  const { style } = target as HTMLElement;
  style.setProperty('--cqw', `${box.width / 100}px`);
  style.setProperty('--cqi', `${box.width / 100}px`);
  if (words.includes('size')) style.setProperty('--cqh', `${box.height / 100}px`);
}

export function polyfillContainers(): void {
  const sizes = new ResizeObserver((entries) => entries.forEach(describe));

  function findContainers(): void {
    for (const container of containers.keys()) {
      if (container.isConnected) continue;
      sizes.unobserve(container);
      containers.delete(container);
    }
    for (const [selector, words] of kinds) {
      for (const element of document.querySelectorAll(selector)) {
        if (!containers.has(element)) sizes.observe(element);
        containers.set(element, words);
      }
    }
  }

  function readStylesheet({ target }: Event): void {
    if (!(target instanceof HTMLLinkElement) || !target.sheet) return;
    readRules(target.sheet.cssRules);
    sizes.disconnect();
    containers.clear();
    findContainers();
  }

  document.addEventListener('load', readStylesheet, true);
  new MutationObserver(findContainers).observe(document, { childList: true, subtree: true });
}
