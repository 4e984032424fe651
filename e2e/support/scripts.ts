import { get } from 'node:http';
import { buffer } from 'node:stream/consumers';

/** As on a LAN, where a browser takes gzip but not Brotli. */
const sentBytes = (url) =>
  new Promise((resolve, reject) => {
    get(url, { headers: { 'Accept-Encoding': 'gzip' } }, (response) =>
      resolve(buffer(response).then(({ length }) => length)),
    ).on('error', reject);
  });

/** Records the scripts that a page and its workers fetch. The result reports their gzipped size. */
export function trackScripts(page, serverUrl) {
  const paths = new Set();
  page.context().on('request', (request) => paths.add(new URL(request.url()).pathname));
  return async () => {
    const scripts = [...paths].filter((path) => path.endsWith('.js'));
    const sizes = await Promise.all(scripts.map((path) => sentBytes(serverUrl + path)));
    return { scripts, bytes: sizes.reduce((sum, size) => sum + size, 0) };
  };
}
