import type { ErrorRequestHandler, RequestHandler } from 'express';
import type { ErrorInfo } from '../../../shared/engine/result.ts';
import { STATUS_OF_ERROR } from '../../../shared/protocol/errors.ts';
import { forPrograms, message } from '../../../shared/text/message.ts';
import { quote, showInvisible } from '../../../shared/text/quote.ts';
import type { Log } from '../../lib/log.ts';
import { errorInfoOf, requestError } from '../../lib/request-error.ts';

const statuses: Record<string, number> = STATUS_OF_ERROR;

export const noSuchRoute: RequestHandler = ({ method, originalUrl }) => {
  throw requestError(
    'ERR_NOT_FOUND',
    forPrograms(`there is no route ${method} ${quote(originalUrl)}`),
  );
};

/** Express and its body parser mark a request that they cannot read with a 4xx status. */
function errorInRequest(error: unknown): ErrorInfo | undefined {
  if (!(error instanceof Error && 'status' in error && Number(error.status) < 500))
    return undefined;
  return error.status === STATUS_OF_ERROR.ERR_TOO_LARGE && 'limit' in error
    ? {
        code: 'ERR_TOO_LARGE',
        ...message('server.bodyTooLarge', 'a body has at most {max} bytes', {
          max: Number(error.limit),
        }),
      }
    : {
        code: 'ERR_BAD_REQUEST',
        ...forPrograms(`cannot read the request: ${showInvisible(error.message)}`),
      };
}

export const sendErrors =
  (log: Log, onError: (code: ErrorInfo['code']) => void): ErrorRequestHandler =>
  (error: unknown, _request, response, next) => {
    if (response.headersSent) {
      next(error);
      return;
    }
    const info = errorInRequest(error) ?? errorInfoOf(error, log);
    onError(info.code);
    if (info.retryAfterSeconds) response.set('Retry-After', String(info.retryAfterSeconds));
    response
      .status(statuses[info.code] ?? 400)
      .type('json')
      .json({ error: info });
  };
