import type { Readable } from 'node:stream';
import type { Request, ResponseToolkit, ServerRoute } from '@hapi/hapi';
import type { Endpoint } from '../../contract/endpoint.ts';
import { parseInput, Refusal } from '../../contract/errors.ts';
import { featureOf } from '../../contract/features.ts';
import { limits } from '../../contract/limits.ts';
import type { Actor, Authenticator } from '../actor.ts';
import { clientAddress } from '../addresses.ts';
import { HOUR, MINUTE, SECOND } from '../clock.ts';
import type { StoredFile } from '../files/store.ts';
import type { Platform } from '../platform.ts';
import { bearerOf, headerOf } from './call.ts';
import { readJson } from './json-body.ts';
import { readMultipart } from './multipart.ts';
import { refuse } from './refusals.ts';
import type { Route } from './route.ts';

const CROSS_SITE = { origin: 'ignore' as const, maxAge: HOUR / SECOND };

/**
 * Makes hapi routes that check, in this order: session, rate, plan, permission, feature, then input.
 * Schemas are parsed here because hapi's `validate` mistakes a zod schema for Joi and lets
 * anything through.
 */
export function dispatcher(
  { config, files, rates }: Platform,
  authenticator: Authenticator,
): (route: Route) => ServerRoute {
  const perUser = config.apiRate > 0 ? rates.quick('user', config.apiRate, MINUTE) : null;

  async function identify(
    { endpoint, acceptsCookie }: Route,
    request: Request,
  ): Promise<Actor | undefined> {
    if (endpoint.access === 'public') return undefined;
    const actor = await authenticator.authenticate({
      bearer: bearerOf(request),
      cookies: acceptsCookie ? request.state : undefined,
    });
    await perUser?.spend(actor.userId);
    if (actor.planExpired && !endpoint.whenExpired) throw new Refusal('ERR_PLAN_EXPIRED');
    if (endpoint.access !== 'signed-in' && !actor.permissions.has(endpoint.access))
      throw new Refusal('ERR_NO_PERMISSION');
    const feature = featureOf(endpoint);
    const closure = feature && actor.closedFeatures[feature];
    if (closure) throw new Refusal(closure);
    return actor;
  }

  async function readBody(
    { body, uploads, jsonBytes }: Endpoint,
    request: Request,
    tenantId: number | undefined,
  ) {
    const stream = request.payload as Readable;
    const type = headerOf(request, 'content-type');
    if (uploads && tenantId && /^multipart\/form-data\b/i.test(type ?? '')) {
      return readMultipart(stream, request.raw.req.headers, { files, tenantId, allowed: uploads });
    }
    return { fields: body && (await readJson(stream, type, jsonBytes)), files: [] };
  }

  async function handle(route: Route, request: Request, h: ResponseToolkit): Promise<unknown> {
    const { endpoint } = route;
    let uploaded: StoredFile[] = [];
    try {
      const address = clientAddress(
        request.info.remoteAddress,
        headerOf(request, 'x-forwarded-for'),
        config.trustedProxies,
      );
      const actor = await identify(route, request);
      if (actor?.visit && endpoint.method !== 'GET')
        await authenticator.admitVisitor(actor, address, endpoint.method, request.path);
      const params = endpoint.params && parseInput(endpoint.params, request.params);
      const query = endpoint.query && parseInput(endpoint.query, request.query);
      const arrival = { request, h, address, actor, params };
      const admitted = await route.admit?.(arrival);
      const content = await readBody(endpoint, request, (actor ?? admitted)?.tenantId);
      uploaded = content.files;
      const body = endpoint.body && parseInput(endpoint.body, content.fields);
      return await route.handle({ query, body, admitted, files: uploaded, ...arrival });
    } catch (error) {
      // After any other error the commit may have gone through, so the files must stay.
      if (!(error instanceof Refusal)) throw error;
      await files.discard(uploaded);
      return refuse(request, h, error);
    }
  }

  return (route) => {
    const {
      method,
      path,
      uploads,
      rawBodyBytes,
      jsonBytes = limits.jsonBodyBytes,
    } = route.endpoint;
    const maxBytes = rawBodyBytes ?? jsonBytes + (uploads?.total ?? 0);
    return {
      method,
      path,
      handler: (request, h) => handle(route, request, h),
      options: {
        app: { endpoint: route.endpoint },
        cors: route.crossSite ? CROSS_SITE : false,
        ...(method !== 'GET' && {
          payload: {
            output: 'stream',
            parse: false,
            override: 'application/octet-stream',
            maxBytes,
          },
        }),
      },
    };
  };
}
