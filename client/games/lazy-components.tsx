import { createElement, use, type ComponentType, type ReactNode } from 'react';

/**
 * Fetches a module in the background, and gives stand-ins for its components that suspend until it
 * has arrived. React's `lazy` would show a fallback for each even after that.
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
