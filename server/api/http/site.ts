import compression from 'compression';
import express, { type Express, type RequestHandler } from 'express';
import helmet from 'helmet';
import type { Services } from '../services.ts';
import { noSuchRoute, sendErrors } from './errors.ts';
import { pageRoutes } from './pages.ts';
import { DIRECTIVES } from './security-policy.ts';
import { createHttpHandlers } from './handlers.ts';
import { createRouter } from './router.ts';

/** Leaves out the headers that presume HTTPS, which a LAN does not have. */
const securityHeaders = helmet({
  contentSecurityPolicy: { useDefaults: false, directives: DIRECTIVES },
  xFrameOptions: { action: 'deny' },
  strictTransportSecurity: false,
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
});

const neverCached: RequestHandler = (_request, response, next) => {
  response.set('Cache-Control', 'no-store');
  next();
};

export interface SiteSettings {
  publicUrl: string | undefined;
  operatorKey: string;
}

export function createSite(services: Services, { publicUrl, operatorKey }: SiteSettings): Express {
  return express()
    .use(securityHeaders, compression())
    .use(['/healthz', '/metrics', '/api'], neverCached)
    .use(createRouter(createHttpHandlers(services, publicUrl), services, operatorKey))
    .use(pageRoutes(), noSuchRoute)
    .use(sendErrors(services.log, (code) => services.metrics.errors.inc({ code })));
}
