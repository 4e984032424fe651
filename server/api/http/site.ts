import compression from 'compression';
import express, { type Express, type RequestHandler } from 'express';
import helmet from 'helmet';
import type { Services } from '../services.ts';
import { apiRoutes } from './api.ts';
import { noSuchRoute, sendErrors } from './errors.ts';
import { operatorRoutes, operatorsOnly } from './operator-routes.ts';
import { limitApiRate } from './rate-limit.ts';
import { pageRoutes } from './pages.ts';
import { DIRECTIVES } from './security-policy.ts';

/** Leaves out the headers that presume HTTPS, which a LAN does not have. */
export const securityHeaders = helmet({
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
  const guard = operatorsOnly(services, operatorKey);
  return express()
    .use(securityHeaders, compression())
    .use(['/healthz', '/metrics', '/api'], neverCached)
    .get('/healthz', async (_request, response) => {
      await services.checkStorage();
      response.json({ ok: true });
    })
    .get('/metrics', guard, async (_request, response) => {
      const { contentType, text } = await services.metrics.report();
      response.type(contentType).send(text);
    })
    .use('/api/operator', guard, operatorRoutes(services), noSuchRoute)
    .use('/api', limitApiRate(services), apiRoutes(services, publicUrl), noSuchRoute)
    .use(pageRoutes(), noSuchRoute)
    .use(sendErrors(services.log, (code) => services.metrics.refusals.inc({ code })));
}
