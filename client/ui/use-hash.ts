import { useLocationProperty } from 'wouter/use-browser-location';

/** What follows the `#` of the address. A link that differs only there does not reload the page. */
export const useHash = (): string => useLocationProperty(() => location.hash.slice(1));
