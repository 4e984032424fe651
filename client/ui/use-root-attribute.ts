import { useLayoutEffect } from 'react';

/** Puts an attribute on `<html>` for stylesheets to test, while the component is mounted. */
export function useRootAttribute(name: string): void {
  useLayoutEffect(() => {
    document.documentElement.setAttribute(name, '');
    return () => document.documentElement.removeAttribute(name);
  }, [name]);
}
