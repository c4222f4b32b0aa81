import { z } from 'zod';
import { MINUTE, SECOND } from '../../../platform/clock.ts';
import { jsonIn } from '../../../platform/json-text.ts';
import type { Outbound } from '../../../platform/outbound.ts';
import { GatewayFailure, unanswered, verdictOf, type Verdict } from '../gateway/failure.ts';
import { maybe, Words } from '../gateway/wire.ts';
import { reasonOf } from '../whatsapp-cloud/errors.ts';

/** In milliseconds. */
const defaultWaits = { call: 30 * SECOND, transfer: 5 * MINUTE, betweenChecks: 5 * MINUTE };

export interface HubOptions {
  /** The operator's, and so trusted. */
  baseUrl: string;
  outbound: Outbound;
  waits?: Partial<typeof defaultWaits>;
}

const Code = maybe(z.union([z.string(), z.number()]).transform(String));
const Fault = z.object({ code: Code, message: Words });
const Envelope = Fault.extend({
  error: maybe(
    z.union([
      Fault,
      z
        .string()
        .min(1)
        .transform((message) => ({ message, code: undefined })),
    ]),
  ),
}).catch({});

/** The hub passes on WhatsApp's errors, whose six-digit code may be anywhere in the words. */
export function reasonIn(words: string) {
  const code = /\b13\d{4}\b/.exec(words)?.[0];
  return code ? reasonOf(Number(code)) : 'rejected';
}

/** Meta's other rate limits last for hours. */
const THROTTLED = /\b(130429|131056)\b/;

/** The status alone misleads: a bad token is a 404, and some errors come with a 200. */
function judge(status: number, words: string): Verdict {
  if (words.includes('AUTHENTICATION_ERROR')) return ['refused', 'credentials'];
  const reason = reasonIn(words);
  if (reason === 'unreachable' || THROTTLED.test(words)) return ['retry', reason];
  if (reason !== 'rejected') return ['refused', reason];
  return status < 300 ? ['refused', 'rejected'] : verdictOf(status);
}

/** One account at the hub. Each call is made once, and throws `GatewayFailure`. */
export class HubApi {
  readonly waits: typeof defaultWaits;
  readonly secrets: string[];

  constructor(
    readonly options: HubOptions,
    private readonly token: string,
    channelToken = '',
  ) {
    this.waits = { ...defaultWaits, ...options.waits };
    this.secrets = [token, channelToken];
  }

  /** With a `body`, it is a POST. */
  async call<T>(reply: z.ZodType<T>, path: string, body?: object, signal?: AbortSignal) {
    const response = await this.request(path, body, this.waits.call, signal);
    const answer = reply.safeParse(await this.read(response));
    if (answer.success) return answer.data;
    throw new GatewayFailure("The hub's answer could not be read", ['unknown', 'no-answer'], []);
  }

  request(path: string, body: object | undefined, timeout: number, signal?: AbortSignal) {
    const { baseUrl, outbound } = this.options;
    const deadline = AbortSignal.timeout(timeout);
    return outbound
      .trustedFetch(baseUrl.replace(/\/+$/, '') + path, {
        ...(body && { method: 'POST', body: JSON.stringify(body) }),
        headers: { 'x-api-token': this.token, 'content-type': 'application/json' },
        signal: signal ? AbortSignal.any([signal, deadline]) : deadline,
        redirect: 'error',
      })
      .catch((error: unknown) => {
        throw unanswered(error, this.secrets);
      });
  }

  /** The answer's JSON, unless it is an error. */
  async read(response: Response): Promise<unknown> {
    const { status } = response;
    const text = await response.text().catch((error: unknown) => {
      throw unanswered(error, this.secrets);
    });
    const body = jsonIn(text);
    const { error, ...outer } = Envelope.parse(body);
    if (status < 300 && !error && !/ERROR/i.test(outer.code ?? '')) return body;
    const { code, message } = error ?? outer;
    const words = [code, message].filter(Boolean).join(': ') || `The hub answered ${status}`;
    throw new GatewayFailure(words, judge(status, words), this.secrets);
  }
}
