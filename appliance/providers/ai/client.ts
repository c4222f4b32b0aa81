import { setTimeout as pause } from 'node:timers/promises';
import { z } from 'zod';
import type { AiType } from '../../contract/integrations.ts';
import { MINUTE, SECOND } from '../../platform/clock.ts';
import type { Platform } from '../../platform/platform.ts';
import {
  baseOf,
  ServiceClient,
  type Answer,
  type ServiceCall,
} from '../../platform/service-call.ts';
import type { Account } from './port.ts';

export type Reach = Pick<Platform, 'config' | 'outbound'>;

const Words = z.string().nullish().catch(null);

/** `error` is an object at three providers, and may be a text at xAI. */
const Complaint = z.object({
  error: z.union([
    z.string().transform((message) => ({ message, code: null })),
    z.object({ message: Words, code: Words }),
  ]),
});

/** OpenAI's API, and the services that copy it. */
export class AiClient extends ServiceClient {
  constructor({ config, outbound }: Reach, { type, url, key }: Account<AiType>) {
    const operators = config.hosted[type === 'openai-assistant' ? 'openai' : type];
    // A busy DeepSeek sends blank lines to keep the connection open, so the deadline is for the whole call.
    super(outbound, baseOf(url, operators), [key], {
      headers: key ? { authorization: `Bearer ${key}` } : {},
      timeout: MINUTE,
    });
  }

  private failureIn(answer: Answer) {
    const { message, code } = Complaint.safeParse(answer.json).data?.error ?? {};
    const words = message ?? '';
    if (code === 'insufficient_quota' || (answer.status === 403 && /credit|spending/i.test(words)))
      return this.rejection(answer, words, 'credit');
    if (words.startsWith('Incorrect API key'))
      return this.rejection(answer, 'Incorrect API key', 'credentials');
    return this.rejection(answer, words);
  }

  /** A successful answer. A busy service gets one more try. */
  async succeed(path: string, call: ServiceCall = {}): Promise<Answer> {
    for (let attempt = 1; ; attempt++) {
      const answer = await this.call(path, call);
      if (answer.status < 300) return answer;
      const failure = this.failureIn(answer);
      if (failure.problem !== 'busy' || attempt === 2) throw failure;
      await pause(SECOND, undefined, { signal: call.signal });
    }
  }
}
