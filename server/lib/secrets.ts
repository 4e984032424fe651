import { createHash } from 'node:crypto';

/** Every secret here has 100 random bits or more, so a fast unsalted hash is enough. */
export const hashSecret = (secret: string): string =>
  createHash('sha256').update(secret).digest('hex');

/** In groups of four, for writing down. */
export const formatCode = (code: string): string => code.replace(/(.{4})(?=.)/g, '$1-');

/** As a person typed or pasted it: in any case, with any separators, or as the whole link. */
export const normaliseCode = (typed: string): string =>
  typed
    .replace(/^.*#/s, '')
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^a-z0-9]/g, '');

export const hashCode = (typed: string): string => hashSecret(normaliseCode(typed));

/** The address of a service, fit for a message or a log. */
export function withoutPassword(url: string): string {
  const { protocol, host, pathname } = new URL(url);
  return `${protocol}//${host}${pathname}`;
}
