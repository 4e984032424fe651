import { useLocationProperty } from 'wouter/use-browser-location';

/** The URL's fragment, without the `#`. A link that differs only there does not reload the page. */
export const useHash = (): string => useLocationProperty(() => location.hash.slice(1));
