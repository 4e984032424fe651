/** `crypto.randomUUID` would do, but a page on a plain-HTTP LAN does not have it. */
export function randomSeed(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
