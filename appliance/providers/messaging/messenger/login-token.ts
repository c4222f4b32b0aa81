import { createHash } from 'node:crypto';
import { z } from 'zod';
import { DAY, HOUR, SECOND, type Clock } from '../../../platform/clock.ts';
import { jsonIn } from '../../../platform/json-text.ts';
import { Graph, type GraphOptions } from '../meta/graph.ts';
import type { ChannelSetup } from '../port.ts';
import { refusalIn } from './errors.ts';

const KEY = 'instagram-token';
/** Early in its sixty days, so that it outlasts a server that is off for weeks. */
const RENEW_AFTER = 7 * DAY;
const AFTER_REFUSAL = 6 * HOUR;

/** `origin` stands for the token that the admin entered, from which this one descends. */
const Kept = z.object({ origin: z.string(), token: z.string(), renewAt: z.number() });
const Issued = z.object({ access_token: z.string().min(1), expires_in: z.number().positive() });

export const isLoginToken = (token: string) => token.startsWith('IG');

/** A token from Instagram Login, which expires unless it is renewed. */
export class LoginToken {
  private readonly origin: string;
  private pausedUntil = 0;

  constructor(
    private readonly options: GraphOptions & { clock: Clock },
    private readonly entered: { accessToken: string; appSecret: string; version: string },
    private readonly channel: Pick<ChannelSetup, 'vault' | 'log'>,
  ) {
    this.origin = createHash('sha256').update(entered.accessToken).digest('hex');
  }

  async graph(): Promise<Graph> {
    const accessToken = (await this.kept())?.token ?? this.entered.accessToken;
    return new Graph(this.options, { ...this.entered, accessToken });
  }

  /** A failure is only logged, since the present token still works. */
  async renewIfDue(signal: AbortSignal): Promise<void> {
    const kept = await this.kept();
    const now = this.options.clock.now();
    if (now < Math.max(kept?.renewAt ?? 0, this.pausedUntil)) return;
    try {
      const issued = await (kept ? this.refresh(kept.token, signal) : this.adopt(signal));
      const renewAt = now + Math.min(RENEW_AFTER, (issued.expires_in * SECOND) / 2);
      const entry = JSON.stringify({ origin: this.origin, token: issued.access_token, renewAt });
      await this.channel.vault.set(new Map([[KEY, entry]]));
    } catch (error) {
      if (signal.aborted) throw error;
      if (isRefused(error)) this.pausedUntil = now + AFTER_REFUSAL;
      this.channel.log.warn({ error }, 'Instagram did not renew the token');
    }
  }

  private async kept() {
    const entry = (await this.channel.vault.get([KEY])).get(KEY);
    const kept = Kept.safeParse(jsonIn(entry ?? '')).data;
    return kept?.origin === this.origin ? kept : undefined;
  }

  /** Nothing shows whether an entered token lasts an hour, and is exchanged, or sixty days. */
  private async adopt(signal: AbortSignal) {
    const { accessToken, appSecret } = this.entered;
    const query = { grant_type: 'ig_exchange_token', client_secret: appSecret };
    try {
      return await this.ask('access_token', accessToken, query, signal);
    } catch (error) {
      if (!isRefused(error)) throw error;
      return this.refresh(accessToken, signal);
    }
  }

  private refresh(token: string, signal: AbortSignal) {
    return this.ask('refresh_access_token', token, { grant_type: 'ig_refresh_token' }, signal);
  }

  private ask(path: string, accessToken: string, query: object, signal: AbortSignal) {
    const graph = new Graph(this.options, { ...this.entered, accessToken, version: '' });
    return graph.get(Issued, path, { ...query, access_token: accessToken }, signal);
  }
}

function isRefused(error: unknown): boolean {
  const reason = refusalIn(error);
  return reason === 'rejected' || reason === 'credentials';
}
