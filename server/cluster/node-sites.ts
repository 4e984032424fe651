import compression from 'compression';
import express, { type Express } from 'express';
import type { Sites } from '../app/options.ts';
import { noSuchRoute, sendErrors } from '../api/http/errors.ts';
import { pageRoutes } from '../api/http/pages.ts';
import { securityHeaders } from '../api/http/site.ts';
import { MAX_BODY_BYTES, MAX_MESSAGE_BYTES, MAX_ROSTER_BYTES } from '../lib/limits.ts';
import type { Log } from '../lib/log.ts';
import { requestError } from '../lib/request-error.ts';
import type { RpcClient } from './rpc-client.ts';
import { forwardTo } from './http-tunnel.ts';

/** A node's HTTP apps. It serves the pages itself, and forwards the rest to the leader. */
export function createNodeSites(rpc: RpcClient, log: Log): Sites {
  const errors = sendErrors(log, (refused) => rpc.call('note', { refused }));
  const newApp = (): Express => express().disable('x-powered-by');
  return {
    main: newApp()
      .use(securityHeaders)
      .get('/healthz', async (_request, response) => {
        response.set('Cache-Control', 'no-store');
        if (!rpc.isUp)
          throw requestError('ERR_UNAVAILABLE', 'the database or the other nodes are out of reach');
        await rpc.request('check', null);
        response.json({ ok: true, isOwner: rpc.isLeader });
      })
      .post('/api/seasons/:id/roster', forwardTo(rpc, 'main', MAX_ROSTER_BYTES))
      .use(['/api', '/metrics'], forwardTo(rpc, 'main', MAX_BODY_BYTES))
      .use(compression(), pageRoutes(), noSuchRoute)
      .use(errors),
    relay: newApp()
      .use(forwardTo(rpc, 'relay', MAX_MESSAGE_BYTES))
      .use(errors),
  };
}
