import type { Readable } from 'node:stream';
import { finished } from 'node:stream/promises';
import type { Boom } from '@hapi/boom';
import type { Request, ResponseObject, ResponseToolkit } from '@hapi/hapi';
import type { Endpoint } from '../../contract/endpoint.ts';
import { Refusal } from '../../contract/errors.ts';
import { limits } from '../../contract/limits.ts';
import { SECOND } from '../clock.ts';
import type { Log } from '../log.ts';
import { isOutage } from '../outage.ts';

/** A client that is still sending would see a reset instead of our answer, so let it finish, briefly. */
async function drain(body: Readable): Promise<void> {
  await finished(body.resume(), { signal: AbortSignal.timeout(2 * SECOND) }).catch(() => {});
}

export async function refuse(
  request: Request,
  h: ResponseToolkit,
  refusal: Refusal,
): Promise<ResponseObject> {
  if (!request.raw.req.complete) await drain(request.raw.req);
  const response = h.response(refusal.toJSON()).code(refusal.status);
  const wait = refusal.details?.retryAfterSeconds;
  return wait === undefined ? response : response.header('retry-after', String(wait));
}

/** Puts hapi's own errors in the catalogue's terms. Anything unexpected is logged and reveals nothing. */
export function asRefusal(error: Boom, request: Request, log: Log): Refusal {
  const status = error.output.statusCode;
  const { uploads, rawBodyBytes, fault } =
    (request.route.settings.app as { endpoint?: Endpoint }).endpoint ?? {};
  if (status === 404 || status === 403) return new Refusal('ERR_NOT_FOUND');
  if (status === 413) {
    if (uploads) return new Refusal('ERR_FILE_TOO_LARGE', { limit: uploads.total });
    return new Refusal('ERR_BODY_TOO_LARGE', { limit: rawBodyBytes ?? limits.jsonBodyBytes });
  }
  if (status < 500)
    return new Refusal('ERR_INVALID_INPUT', undefined, error.output.payload.message);
  log.error({ error, method: request.method, route: request.route.path }, 'request failed');
  return new Refusal(isOutage(error) ? 'ERR_UNAVAILABLE' : (fault ?? 'ERR_INTERNAL'));
}
