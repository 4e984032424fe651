import { createElement, use, type ComponentType, type ReactNode } from 'react';

const loaders = new WeakMap<object, () => Promise<unknown>>();

/**
 * Gives stand-ins for a module's components, which fetch it and suspend until it has arrived. React's
 * `lazy` would show a fallback for each even after that.
 */
export function lazyComponents<Module>(
  fetchModule: () => Promise<Module>,
): <Name extends keyof Module>(name: Name) => Module[Name] {
  let loaded: Module | undefined;
  let loading: Promise<Module> | undefined;
  const load = (): Promise<Module> =>
    (loading ??= fetchModule().then((module) => (loaded = module)));
  return <Name extends keyof Module>(name: Name) => {
    function Lazy(props: object): ReactNode {
      return createElement((loaded ?? use(load()))[name] as ComponentType, props);
    }
    loaders.set(Lazy, load);
    return Lazy as Module[Name];
  };
}

/** Fetches, in the background, the modules of the stand-ins among an object's values. */
export function preload(components: object): void {
  for (const value of Object.values(components) as object[]) void loaders.get(value)?.();
}
