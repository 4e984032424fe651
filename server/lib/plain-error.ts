/** An error that the person at the terminal can fix, so it is shown as one line with no stack trace. */
export class PlainError extends Error {}

const CAUSES: Record<string, string> = {
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file would pass the size limit',
  EMFILE: 'too many files are open',
  SQLITE_BUSY: 'another program has locked the database',
  SQLITE_CORRUPT: 'the database is damaged',
  SQLITE_FULL: 'the disk is full',
  SQLITE_IOERR_WRITE: 'the disk takes no more writes, and may be full',
  SQLITE_IOERR_SHMSIZE: 'the disk is full',
  ENOENT: 'no such file or folder',
  ENOTDIR: 'part of the path is a file',
  EEXIST: 'a file has that name',
  EISDIR: 'it is a folder',
  EADDRNOTAVAIL: 'this machine has no such address',
  ENOTFOUND: 'no such host',
  EAI_AGAIN: 'the host name could not be looked up',
  ECONNREFUSED: 'nothing is listening there',
};

export const codeOf = (error: unknown): string =>
  error instanceof Error && 'code' in error ? String(error.code) : '';

export const causeOf = (error: unknown): string =>
  CAUSES[codeOf(error)] ?? (error instanceof Error ? error.message : String(error));

/** Whether TLS failed because no authority that Node trusts has signed the certificate. */
export const isUntrustedCertificate = (error: unknown): boolean =>
  /SELF_SIGNED_CERT|^UNABLE_TO_(VERIFY_LEAF_SIGNATURE|GET_ISSUER_CERT)/.test(codeOf(error));
