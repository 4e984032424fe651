import 'canvas-roundrect-polyfill';
import { polyfillContainers } from './containers.ts';
import { polyfillDialog } from './dialog.ts';

function timeout(ms: number): AbortSignal {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), ms);
  return controller.signal;
}

/** On a phone, `vh` counts the room behind the browser's own bars as well. */
function polyfillViewportUnits(): void {
  const root = document.documentElement;
  const measure = (): void => {
    root.style.setProperty('--svh', `${root.clientHeight / 100}px`);
    root.style.setProperty('--dvh', `${Math.max(root.clientHeight, innerHeight) / 100}px`);
  };
  measure();
  addEventListener('resize', measure);
}

/** For inline styles. The build does the same to stylesheets. */
function polyfillTransformParts(): void {
  const parts = ['translate', 'rotate', 'scale'];
  for (const part of parts) {
    Object.defineProperty(CSSStyleDeclaration.prototype, part, {
      configurable: true,
      set(this: CSSStyleDeclaration, value: string) {
        const list = value.trim().replace(/\s+/g, ', ');
        this.setProperty(`--${part}`, list && `${part}(${list})`);
        this.transform = parts.map((each) => `var(--${each},)`).join(' ');
      },
    });
  }
}

if (!('timeout' in AbortSignal)) Object.assign(AbortSignal, { timeout });
if (!('showModal' in document.createElement('dialog'))) polyfillDialog();
if (!CSS.supports('container-type: size')) polyfillContainers();
if (!CSS.supports('height: 1svh')) polyfillViewportUnits();
if (!CSS.supports('scale: 1')) polyfillTransformParts();
