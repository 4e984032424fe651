import { createElement, use, type ComponentType, type ReactNode } from 'react';

/**
 * Starts to fetch a module of components, without holding up the page. Its components suspend until
 * it arrives. Unlike those of React's `lazy`, they render at once from then on, with no fallback.
 */
export function lazyComponents<Module>(
  load: () => Promise<Module>,
): <Name extends keyof Module>(name: Name) => Module[Name] {
  let loaded: Module | undefined;
  const loading = load().then((module) => (loaded = module));
  return <Name extends keyof Module>(name: Name) =>
    function Lazy(props: object): ReactNode {
      return createElement((loaded ?? use(loading))[name] as ComponentType, props);
    } as Module[Name];
}
