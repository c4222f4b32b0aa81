import { lookup } from 'node:dns/promises';
import http, { type IncomingHttpHeaders, type IncomingMessage } from 'node:http';
import https from 'node:https';
import { isIP, type LookupFunction } from 'node:net';
import { Readable } from 'node:stream';
import { Refusal } from '../contract/errors.ts';
import { MB } from '../contract/limits.ts';
import { isPublicAddress, type AddressList } from './addresses.ts';
import { SECOND } from './clock.ts';
import { atMost } from './streams.ts';

export type Resolver = (hostname: string) => Promise<string[]>;

export interface OutboundRequest {
  method?: string;
  headers?: Record<string, string>;
  body?: string | Buffer;
  /** For the whole exchange, redirects and body included, in milliseconds. */
  timeout?: number;
  maxBytes?: number;
  signal?: AbortSignal;
  /** The operator set this address, so it may be private. Where it redirects to may not. */
  isTrusted?: boolean;
  /** A redirect is given back as the answer. */
  staysPut?: boolean;
  /** A client certificate, which is not shown to where it redirects. */
  pfx?: Buffer;
}

export interface OutboundResponse {
  status: number;
  headers: IncomingHttpHeaders;
  body: Readable;
}

const MAX_REDIRECTS = 5;
const REDIRECTS = new Set([301, 302, 303, 307, 308]);

const systemResolver: Resolver = async (hostname) =>
  (await lookup(hostname, { all: true })).map(({ address }) => address);

/** The one door to other servers. */
export class Outbound {
  constructor(
    private readonly allowed: AddressList,
    private readonly resolve: Resolver = systemResolver,
  ) {}

  /** Unguarded: only for a provider's base URL, which the operator sets. */
  readonly trustedFetch: typeof globalThis.fetch = (input, init) => globalThis.fetch(input, init);

  /** For any URL that a tenant or a provider's payload supplies. */
  async request(address: string, options: OutboundRequest = {}): Promise<OutboundResponse> {
    const { timeout = 20 * SECOND, maxBytes = 5 * MB } = options;
    const signal = deadlineOf(timeout, options.signal);
    let url = webUrl(address);
    let request = options;
    for (let hop = 0; hop <= MAX_REDIRECTS; hop++) {
      const addresses = await (request.isTrusted ? this.addressesOf(url) : this.vet(url));
      const response = await send(url, addresses, request, signal);
      const { statusCode: status = 0, headers } = response;
      if (options.staysPut || !REDIRECTS.has(status) || !headers.location) {
        const tooLarge = () =>
          new Refusal('ERR_BODY_TOO_LARGE', { limit: maxBytes, name: url.host });
        return {
          status,
          headers,
          body: Readable.from(atMost(response, maxBytes, tooLarge), { objectMode: false }),
        };
      }
      response.destroy();
      const next = webUrl(headers.location, url);
      request = {
        ...(status >= 307 && { method: request.method, body: request.body }),
        // Headers carry the tenant's keys, which are not for another site.
        ...(next.origin === url.origin && { headers: request.headers }),
      };
      url = next;
    }
    throw new Error(`${url.host} redirected more than ${MAX_REDIRECTS} times`);
  }

  /** The addresses that a connection to this URL's host may use. For connections that a library makes, such as to a proxy. */
  async vet(url: URL): Promise<string[]> {
    const host = hostOf(url);
    const addresses = await this.addressesOf(url);
    const permitted = (address: string) => isPublicAddress(address) || this.allowed.has(address);
    if (this.allowed.has(host) || addresses.every(permitted)) return addresses;
    throw new Refusal('ERR_OUTBOUND_REFUSED', { name: host }, host);
  }

  private async addressesOf(url: URL): Promise<string[]> {
    const host = hostOf(url);
    return isIP(host) ? [host] : this.resolve(host);
  }
}

/** `AbortSignal.any` holds its sources weakly, and on Node 20 a timeout among them can be collected before it fires. */
function deadlineOf(timeout: number, outer: AbortSignal | undefined): AbortSignal {
  if (!outer) return AbortSignal.timeout(timeout);
  outer.throwIfAborted();
  const controller = new AbortController();
  const follow = () => controller.abort(outer.reason);
  outer.addEventListener('abort', follow, { once: true });
  setTimeout(() => {
    outer.removeEventListener('abort', follow);
    controller.abort(new DOMException('It did not answer in time', 'TimeoutError'));
  }, timeout).unref();
  return controller.signal;
}

const hostOf = (url: URL) => url.hostname.replace(/^\[|\]$/g, '');

function webUrl(address: string, base?: URL): URL {
  const url = URL.parse(address, base?.href);
  if (url && /^https?:$/.test(url.protocol)) return url;
  throw new Refusal(
    'ERR_INVALID_INPUT',
    undefined,
    'the address must start with http:// or https://',
  );
}

/** Connects to what was vetted: a second look-up could give another answer. */
export function pinnedLookup(addresses: readonly string[]): LookupFunction {
  const vetted = addresses.map((address) => ({ address, family: isIP(address) }));
  return (_host, { all }, answer) =>
    all ? answer(null, vetted) : answer(null, vetted[0]?.address ?? '', vetted[0]?.family);
}

function send(url: URL, addresses: string[], request: OutboundRequest, signal: AbortSignal) {
  return new Promise<IncomingMessage>((resolve, reject) => {
    (url.protocol === 'https:' ? https : http)
      .request(
        url,
        {
          method: request.method,
          headers: request.headers,
          signal,
          pfx: request.pfx,
          agent: false,
          lookup: pinnedLookup(addresses),
        },
        resolve,
      )
      .on('error', reject)
      .end(request.body);
  });
}
