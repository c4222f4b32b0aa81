import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { findCall } from './meta-calls.ts';
import { demand, MetaError } from './meta-errors.ts';
import { NumberDouble } from './meta-number.ts';
import { findPageCall } from './meta-page-calls.ts';
import { PageDouble, type PageOptions } from './meta-page.ts';

/** A Graph API server on loopback. It refuses what Meta refuses, and fails when told to. */
export async function startMeta() {
  const numbers: NumberDouble[] = [];
  const pages: PageDouble[] = [];

  async function handle(request: IncomingMessage, response: ServerResponse) {
    const { method = 'GET', headers } = request;
    const content = new Response(await buffer(request), {
      headers: { 'content-type': headers['content-type'] ?? '' },
    });
    const address = new URL(request.url!, url);
    if (address.pathname.startsWith('/cdn/')) return serveLink(request, response);

    const token = headers.authorization?.replace(/^Bearer /, '');
    const number = numbers.find(({ fields }) => fields.accessToken === token);
    const account = number ?? pages.find(({ tokens }) => tokens.has(token));
    demand(account, `Malformed access token ${token}`, 190);
    demand(!account.revoked, 'The session is invalid', 190);

    const call = number
      ? findCall(number, method, address, content)
      : await findPageCall(account, token, method, address, content);
    demand(call, 'The object does not exist, or cannot be loaded due to missing permissions');
    const [what, perform] = call;
    account.calls.push(what);

    const fault = account.takeFault(what);
    if (!fault) return reply(response, 200, await perform());
    if ('hang' in fault) return perform();
    if ('drop' in fault) {
      if (fault.drop === 'after') await perform();
      return response.destroy();
    }
    if (fault.code !== undefined)
      throw new MetaError(fault.code, fault.details, fault.status, fault.subcode);
    return response.writeHead(fault.status ?? 502).end('<html>Error</html>');
  }

  /** The content network wants no token, so one that comes is kept for a test to see. */
  function serveLink(request: IncomingMessage, response: ServerResponse) {
    const page = pages.find(({ links }) => links.has(url + request.url));
    if (!page) return response.writeHead(403).end('URL signature expired');
    page.linkRequests.push(request.headers);
    return reply(response, 200, page.links.get(url + request.url)!);
  }

  // Idle connections stay open, since closing one could cut a send that was just starting on it.
  const server = createServer({ keepAliveTimeout: 0 }, (request, response) => {
    handle(request, response).catch((error: unknown) => {
      const refusal = error instanceof MetaError ? error : new MetaError(100, String(error));
      reply(response, refusal.status, refusal.body);
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  return {
    url,
    /** One made `like` another is in the same business, under the same app. */
    createNumber({ like }: { like?: NumberDouble } = {}) {
      const number = new NumberDouble(like);
      numbers.push(number);
      return number;
    },
    createPage(options: PageOptions = {}) {
      const page = new PageDouble(url, options);
      pages.push(page);
      return page;
    },
    stop: () =>
      new Promise((resolve) => {
        server.close(resolve);
        server.closeAllConnections();
      }),
  };
}

function reply(response: ServerResponse, status: number, body: object) {
  if (Buffer.isBuffer(body)) return response.writeHead(status).end(body);
  return response
    .writeHead(status, { 'content-type': 'application/json' })
    .end(JSON.stringify(body));
}
