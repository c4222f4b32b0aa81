import { text } from 'node:stream/consumers';
import { z } from 'zod';
import { PlusSettings } from '../../../contract/channel-fields.ts';
import { MB } from '../../../contract/limits.ts';
import { SECOND } from '../../../platform/clock.ts';
import { jsonIn } from '../../../platform/json-text.ts';
import type { Outbound } from '../../../platform/outbound.ts';
import { GatewayFailure, unanswered, verdictOf, type Verdict } from '../gateway/failure.ts';
import { maybe, Words } from '../gateway/wire.ts';

export const Fields = PlusSettings.extend({ token: z.string(), proxyUrl: z.string().default('') });
export type Fields = z.infer<typeof Fields>;

/** In milliseconds. */
const defaultWaits = {
  call: 20 * SECOND,
  /** The gateway fetches a file and uploads it to WhatsApp before it answers. */
  send: 120 * SECOND,
  whilePairing: SECOND,
  betweenChecks: 30 * SECOND,
  /** Between looks at whether the phone has given the history that it was asked for. */
  forHistory: [3 * SECOND, 15 * SECOND, 60 * SECOND],
};

export interface PlusOptions {
  outbound: Outbound;
  waits?: Partial<typeof defaultWaits>;
}

const ANSWER_BYTES = 32 * MB;

const Refused = z.object({ error: Words, error_key: Words, provider_code: maybe(z.number()) });

/** WhatsApp's 463, however the gateway words it. */
export const isBarred = (words: string) => /\b(error|code) 463\b|REACHOUT_TIMELOCK/i.test(words);

/** Most failures come as a 500, and only their words tell whether the message can have gone. */
function judge(status: number, words: string): Verdict {
  if (isBarred(words)) return ['refused', 'new-chats-barred'];
  if (/not on whatsapp/i.test(words)) return ['refused', 'unknown-recipient'];
  if (/^(no (active )?session|whatsapp disconnected)|is not connected/i.test(words))
    return ['retry', 'unreachable'];
  if (/server (returned )?error \d+/i.test(words)) return ['refused', 'rejected'];
  return verdictOf(status);
}

/** One instance at a uazapi server. Each call is made once, and throws `GatewayFailure`. */
export class Instance {
  readonly waits: typeof defaultWaits;
  readonly secrets: string[];

  constructor(
    readonly options: PlusOptions,
    readonly fields: Fields,
  ) {
    this.waits = { ...defaultWaits, ...options.waits };
    const { token, proxyUrl } = fields;
    this.secrets = [token, proxyUrl, URL.parse(proxyUrl)?.password ?? ''];
  }

  get<T>(reply: z.ZodType<T>, path: string): Promise<T> {
    return this.call(reply, 'GET', path);
  }

  post<T>(reply: z.ZodType<T>, path: string, body: object, timeout?: number): Promise<T> {
    return this.call(reply, 'POST', path, body, timeout);
  }

  /** For a call whose answer says nothing that we need. */
  async tell(path: string, body?: object, method = 'POST'): Promise<void> {
    await this.call(z.unknown(), method, path, body);
  }

  private async call<T>(
    reply: z.ZodType<T>,
    method: string,
    path: string,
    content?: object,
    timeout = this.waits.call,
  ): Promise<T> {
    const { server, token } = this.fields;
    let status: number;
    let body: unknown;
    try {
      const response = await this.options.outbound.request(server + path, {
        method,
        headers: { token, ...(content && { 'content-type': 'application/json' }) },
        body: content && JSON.stringify(content),
        timeout,
        maxBytes: ANSWER_BYTES,
      });
      status = response.status;
      body = jsonIn(await text(response.body));
    } catch (error) {
      throw unanswered(error, this.secrets);
    }

    if (status >= 300) {
      const { error, error_key: key, provider_code: code } = Refused.safeParse(body).data ?? {};
      const words = error ?? `The gateway answered ${status}`;
      const verdict = judge(status, `${words} ${key ?? ''} code ${code ?? ''}`);
      throw new GatewayFailure(words, verdict, this.secrets);
    }
    const answer = reply.safeParse(body);
    if (answer.success) return answer.data;
    throw new GatewayFailure("The gateway's answer could not be read", verdictOf(status), []);
  }
}
