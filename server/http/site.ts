import compression from 'compression';
import express, { type Express } from 'express';
import helmet from 'helmet';
import type { Services } from '../services.ts';
import { apiRoutes } from './api.ts';
import { noSuchRoute, sendErrors } from './errors.ts';
import { pageRoutes } from './pages.ts';

/** Leaves out the headers that presume HTTPS, which a LAN does not have. */
const securityHeaders = helmet({
  contentSecurityPolicy: {
    directives: { upgradeInsecureRequests: null, fontSrc: ["'self'"], styleSrc: ["'self'"] },
  },
  strictTransportSecurity: false,
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
});

export function createSite(services: Services, publicUrl: string | undefined): Express {
  return express()
    .use(securityHeaders, compression())
    .get('/healthz', (_request, response) => {
      response.json({ ok: true });
    })
    .use('/api', apiRoutes(services, publicUrl), noSuchRoute)
    .use(pageRoutes(), noSuchRoute)
    .use(sendErrors(services.log));
}
