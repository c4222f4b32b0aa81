import { z } from 'zod';
import { MINUTE, SECOND } from '../../../platform/clock.ts';
import { jsonIn } from '../../../platform/json-text.ts';
import { hiding } from '../../../platform/log.ts';
import { networkFault } from '../../../platform/network-faults.ts';
import type { Outbound } from '../../../platform/outbound.ts';
import { DETAIL_LENGTH, GraphError, GraphFailure, wordsOf } from './failure.ts';

/** In milliseconds. */
const defaultWaits = {
  call: 30 * SECOND,
  transfer: 5 * MINUTE,
  /** Meta allows an account as few as 200 management calls an hour. */
  betweenChecks: 5 * MINUTE,
};

export interface GraphOptions {
  /** The operator's, and so trusted. */
  baseUrl: string;
  outbound: Outbound;
  waits?: Partial<typeof defaultWaits>;
}

interface Credentials {
  /** Empty for the few calls that have none. */
  version: string;
  accessToken: string;
  appSecret: string;
}

/** A body that is read as it is sent. */
export interface StreamedBody {
  type: string;
  length: number;
  content: AsyncIterable<Uint8Array>;
}

export const Success = z.object({ success: z.literal([true, 'true']) });
const Refused = z.object({ error: GraphError });

/** One channel's line to the Graph API. Each call is made once, and throws `GraphFailure`. */
export class Graph {
  readonly waits: typeof defaultWaits;

  constructor(
    readonly options: GraphOptions,
    private readonly credentials: Credentials,
  ) {
    this.waits = { ...defaultWaits, ...options.waits };
  }

  get authorization(): { authorization: string } {
    return { authorization: `Bearer ${this.credentials.accessToken}` };
  }

  get<T>(reply: z.ZodType<T>, path: string, query: Record<string, string>, signal?: AbortSignal) {
    const search = new URLSearchParams(query).toString();
    return this.call(reply, `${path}?${search}`, { signal }, this.waits.call);
  }

  post<T>(reply: z.ZodType<T>, path: string, body: object, signal?: AbortSignal) {
    const headers = { 'content-type': 'application/json' };
    const request = { method: 'POST', headers, body: JSON.stringify(body), signal };
    return this.call(reply, path, request, this.waits.call);
  }

  upload<T>(reply: z.ZodType<T>, path: string, { type, length, content }: StreamedBody) {
    const headers = { 'content-type': type, 'content-length': String(length) };
    const request = { method: 'POST', headers, body: content, duplex: 'half' } as const;
    return this.call(reply, path, request, this.waits.transfer);
  }

  private async call<T>(
    reply: z.ZodType<T>,
    path: string,
    request: Omit<RequestInit, 'headers'> & { headers?: Record<string, string> },
    timeout: number,
  ): Promise<T> {
    const { baseUrl, outbound } = this.options;
    const url = [baseUrl.replace(/\/+$/, ''), this.credentials.version, path]
      .filter(Boolean)
      .join('/');
    const deadline = AbortSignal.timeout(timeout);
    let status: number;
    let body: unknown;
    try {
      const response = await outbound.trustedFetch(url, {
        ...request,
        headers: { ...request.headers, ...this.authorization },
        signal: request.signal ? AbortSignal.any([request.signal, deadline]) : deadline,
        // With these two, fetch keeps no copy of an upload and takes the token nowhere else.
        redirect: 'error',
        window: null,
      });
      status = response.status;
      body = jsonIn(await response.text());
    } catch (error) {
      const { words, neverLeft } = networkFault(error);
      const what = deadline.aborted ? 'Meta did not answer in time' : words;
      throw new GraphFailure(this.withoutSecrets(what), { neverLeft });
    }

    const error = Refused.safeParse(body).data?.error;
    if (error) {
      const { code, error_subcode: subcode } = error;
      throw new GraphFailure(this.withoutSecrets(wordsOf(error)), { status, code, subcode });
    }
    if (status >= 300) throw new GraphFailure(`Meta answered ${status}`, { status });
    const answer = reply.safeParse(body);
    if (!answer.success) throw new GraphFailure("Meta's answer could not be read", { status });
    return answer.data;
  }

  /** Meta quotes a malformed token back. */
  private withoutSecrets(text: string): string {
    const { accessToken, appSecret } = this.credentials;
    return hiding([accessToken, appSecret], text).slice(0, DETAIL_LENGTH);
  }
}
