import 'canvas-roundrect-polyfill';
import { supplyContainers } from './containers.ts';
import { supplyDialog } from './dialog.ts';

function timeout(ms: number): AbortSignal {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), ms);
  return controller.signal;
}

/** On a phone, `vh` counts the room behind the browser's own bars as well. */
function supplyViewportUnits(): void {
  const root = document.documentElement;
  const measure = (): void => {
    root.style.setProperty('--svh', `${root.clientHeight / 100}px`);
    root.style.setProperty('--dvh', `${Math.max(root.clientHeight, innerHeight) / 100}px`);
  };
  measure();
  addEventListener('resize', measure);
}

/** For inline styles. The build does the same to stylesheets. */
function supplyTransformParts(): void {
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
if (!('showModal' in document.createElement('dialog'))) supplyDialog();
if (!CSS.supports('container-type: size')) supplyContainers();
if (!CSS.supports('height: 1svh')) supplyViewportUnits();
if (!CSS.supports('scale: 1')) supplyTransformParts();
