import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Router } from 'express';
import serveCompressed from 'express-static-gzip';
import { CLIENT_FOLDER } from '../../lib/package.ts';
import { pagePolicy } from './security-policy.ts';

const KNOWN_PAGE =
  /^\/([mp]\/[^/]+|t\/[^/]+(\/screen|\/overlay|\/claim)?|s\/[^/]+(\/members|\/cards?|\/claim)?|tournaments|operator|replay|recover|me|(rules|workshop|leaderboard|puzzles)(\/[^/]+)?)?\/?$/;

/** A relative path to the site's root, so it keeps any prefix that a proxy has added. */
const baseFor = (path: string): string => '../'.repeat(path.split('/').length - 2) || './';

export function pageRoutes(): Router {
  const pages = Router();
  // The named parameter makes Express reject a malformed path as JSON. The library would use plain text.
  pages.all('/assets/*file', (_request, _response, next) => next());
  // File names there carry a hash of their content. The build has compressed them already.
  pages.use(
    '/assets',
    serveCompressed(join(CLIENT_FOLDER, 'assets'), {
      index: false,
      serveStatic: { immutable: true, maxAge: '1y' },
    }),
  );
  pages.get('/licenses.txt', (_request, response) => {
    response.sendFile('licenses.txt', { root: CLIENT_FOLDER });
  });
  pages.get(/^(?!\/assets\/)/, async ({ path, headers }, response) => {
    const page = await readFile(join(CLIENT_FOLDER, 'index.html'), 'utf8');
    response
      .status(KNOWN_PAGE.test(path) ? 200 : 404)
      .set('Cache-Control', 'no-cache')
      .set('Content-Security-Policy', pagePolicy(page, headers.host))
      .send(page.replace('<base href="/"', `<base href="${baseFor(path)}"`));
  });
  return pages;
}
