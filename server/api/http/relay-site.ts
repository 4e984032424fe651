import express, { type Express, type RequestHandler } from 'express';
import { forPrograms } from '../../../shared/text/message.ts';
import { validate } from '../../../shared/text/validate.ts';
import { MAX_MESSAGE_BYTES } from '../../lib/limits.ts';
import { requestError, valueOrThrow } from '../../lib/request-error.ts';
import { endSchema, frameSchema, playersSchema } from '../../features/relay/index.ts';
import type { Services } from '../services.ts';
import { noSuchRoute, sendErrors } from './errors.ts';

const LOOPBACK_NAMES = ['localhost', '127.0.0.1', '[::1]'];

/** The port asks for no key, so no web page that is open on this machine may post to it. */
const localProgramsOnly: RequestHandler = ({ hostname, headers }, _response, next) => {
  const isFromPage = headers.origin !== undefined || headers['sec-fetch-site'] === 'cross-site';
  if (isFromPage || (headers.host !== undefined && !LOOPBACK_NAMES.includes(hostname))) {
    throw requestError(
      'ERR_FORBIDDEN',
      forPrograms('the relay answers only programs that call it as localhost'),
    );
  }
  next();
};

const withBody: RequestHandler[] = [
  express.urlencoded({ limit: MAX_MESSAGE_BYTES }),
  // A body of any other content type is read as JSON.
  express.json({ limit: MAX_MESSAGE_BYTES, type: () => true }),
];

/** The render protocol of Towers, for outside judges. `siteUrl` is where its matches are watched. */
export function createRelaySite(services: Services, siteUrl: string): Express {
  const { relay } = services;
  const linkTo = (matchId: string): string => `${siteUrl}/m/${matchId}`;
  return express()
    .disable('x-powered-by')
    .use(localProgramsOnly, (_request, response, next) => {
      response.type('text/plain').set('X-Content-Type-Options', 'nosniff');
      next();
    })
    .get('/', async (_request, response) => {
      const lines = (await relay.finished()).map(
        ({ id, seats }) => `${linkTo(id)} ${seats.map((seat) => seat?.name).join(' vs ')}\n`,
      );
      response.send(lines.join('') || 'No relayed match has ended yet.\n');
    })
    .get('/game_start', async ({ query }, response) => {
      response.redirect(
        linkTo(await relay.findOrOpen(valueOrThrow(validate(playersSchema, query)))),
      );
    })
    .post('/game_cmd', ...withBody, async ({ body }, response) => {
      const opened = await relay.frame(valueOrThrow(validate(frameSchema, body)));
      response.send(opened ? `OK , recording at ${linkTo(opened)}` : 'OK , command send');
    })
    .post('/game_end', ...withBody, async ({ body }, response) => {
      await relay.end(valueOrThrow(validate(endSchema, body)));
      response.send('OK');
    })
    .use(noSuchRoute)
    .use(sendErrors(services.log, (code) => services.metrics.errors.inc({ code })));
}
