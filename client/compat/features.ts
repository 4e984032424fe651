/** A browser fetches a file of `polyfills/` if it lacks any of that file's features. */
export interface Features {
  /** Paths from the global object. */
  script: string[];
  /** Conditions for `CSS.supports`. */
  css: string[];
}

/** Each with the core-js module that supplies it. Workers need these too. */
export const BUILT_INS = {
  'Array.prototype.at': 'es.array.at',
  'Array.prototype.findLast': 'es.array.find-last',
  'Array.prototype.findLastIndex': 'es.array.find-last-index',
  'Array.prototype.toReversed': 'es.array.to-reversed',
  'Array.prototype.toSorted': 'es.array.to-sorted',
  'Array.prototype.toSpliced': 'es.array.to-spliced',
  'Array.prototype.with': 'es.array.with',
  'Object.hasOwn': 'es.object.has-own',
  'String.prototype.at': 'es.string.at-alternative',
  structuredClone: 'web.structured-clone',
};

export const POLYFILLS = {
  'built-ins': { script: Object.keys(BUILT_INS), css: [] },
  page: {
    script: [
      'AbortSignal.timeout',
      'CanvasRenderingContext2D.prototype.roundRect',
      'HTMLDialogElement.prototype.showModal',
      'HTMLDialogElement.prototype.close',
      'Path2D.prototype.roundRect',
    ],
    css: ['container-type: size', 'height: 1svh', 'scale: 1'],
  },
} satisfies Record<string, Features>;

/** These have no polyfill, and Safari 15 has them all. A browser that lacks one is too old. */
export const REQUIRED: Features = {
  script: ['BigInt', 'ResizeObserver', 'String.prototype.replaceAll', 'Promise.any'],
  css: ['aspect-ratio: 1', 'inset: 0', 'selector(:where(a))'],
};
