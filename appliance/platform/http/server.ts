import Hapi, { type Request, type ResponseToolkit } from '@hapi/hapi';
import { SECOND } from '../clock.ts';
import { SetupError } from '../config.ts';
import { describeError } from '../log.ts';
import type { Platform } from '../platform.ts';
import type { Service } from '../poller.ts';
import type { Hub } from '../realtime/hub.ts';
import { serveSockets } from '../realtime/sockets.ts';
import { dispatcher } from './dispatch.ts';
import { securityHeaders } from './headers.ts';
import { servePages } from './pages.ts';
import { asRefusal, refuse } from './refusals.ts';
import { answeredRequests, type AnsweredRequest } from './requests.ts';
import type { Route } from './route.ts';
import { serveUpgrades, type Upgrades } from './upgrades.ts';

export async function httpServer(
  platform: Platform,
  routes: readonly Route[],
  hub: Hub,
  socketPatience: number,
  upgrades: readonly Upgrades[],
): Promise<Service> {
  const { config, log } = platform;
  const server = Hapi.server({
    host: config.host,
    port: config.port,
    debug: false,
    router: { stripTrailingSlash: true },
    compression: { minBytes: 4096 },
    // Other sites on the same domain set cookies too, and theirs must not break ours.
    state: { strictHeader: false, ignoreErrors: true },
    routes: {
      cache: { otherwise: 'no-store' },
      response: { ranges: false },
      state: { failAction: 'ignore' },
    },
  });
  // Longer than a proxy's, so that it never reuses a connection that we are closing.
  server.listener.keepAliveTimeout = 125 * SECOND;

  let headers: [string, string][] = [];
  async function finish(request: Request, h: ResponseToolkit) {
    const given = request.response;
    if (request.route.settings.isInternal) return h.continue;
    const response =
      given instanceof Error ? await refuse(request, h, asRefusal(given, request, log)) : given;
    for (const [name, value] of headers) response.headers[name] ??= value;
    return response;
  }
  server.ext('onPreResponse', finish);

  // Only the route's pattern is logged: paths hold keys, queries hold searches, headers hold tokens.
  server.events.on('response', ({ method, route, raw, info }) => {
    const status = raw.res.statusCode;
    const request: AnsweredRequest = {
      method,
      route: route.path,
      status,
      ms: info.completed - info.received,
    };
    answeredRequests.publish(request);
    log[status >= 400 ? 'info' : 'debug'](request, 'request');
  });

  await serveSockets(server, hub, socketPatience);
  serveUpgrades(server.listener, upgrades);
  await servePages(server);
  server.route(routes.map(dispatcher(platform, hub.authenticator)));

  return {
    async start() {
      await server.start().catch(async (error: unknown) => {
        // nes has already started its heartbeat, which would keep the process alive.
        await server.stop();
        const place = `${config.host}:${config.port}`;
        throw new SetupError(
          `Cannot listen on ${place} (${describeError(error)}). Set BALCAO_PORT or BALCAO_HOST`,
        );
      });
      config.port = Number(server.info.port);
      headers = Object.entries(securityHeaders(config.publicUrl));
    },
    stop: () => server.stop({ timeout: 15 * SECOND }),
  };
}
