import { setTimeout as sleep } from 'node:timers/promises';
import { isSame } from '../../../platform/secrets.ts';
import { ChannelDown, type ChannelSession, type ChannelSetup } from '../port.ts';
import type { Bot } from './bot.ts';
import { asChannelDown, isBadToken } from './errors.ts';
import { allowedUpdates } from './wire.ts';

type Webhook = ChannelSetup['webhook'];

/** Sets the webhook and watches it: a revoked token or a stolen webhook would only be silence. */
export async function holdWebhook(
  bot: Bot,
  { url, secret }: NonNullable<Webhook>,
  session: ChannelSession,
  signal: AbortSignal,
): Promise<void> {
  await bot.call((api) =>
    api.setWebhook({ url, secret_token: secret, allowed_updates: [...allowedUpdates] }, signal),
  );
  await session.connected();

  while (!signal.aborted) {
    await sleep(bot.waits.betweenWebhookChecks, null, { signal });
    const info = await bot.call((api) => api.getWebhookInfo(signal));
    if (info.url !== url) {
      throw new ChannelDown('conflict', "Another program changed the bot's webhook");
    }
    if (info.pending_update_count > 0 && info.last_error_message) {
      const facts = { waiting: info.pending_update_count, cause: info.last_error_message };
      bot.log.warn(facts, 'Telegram cannot deliver to the webhook');
    }
  }
}

export function verifyWebhook(webhook: Webhook, headers: Readonly<Record<string, unknown>>) {
  const given = headers['x-telegram-bot-api-secret-token'];
  return webhook !== null && typeof given === 'string' && isSame(given, webhook.secret);
}

export async function releaseWebhook(bot: Bot, webhook: Webhook): Promise<void> {
  if (!webhook) return;
  try {
    const { url } = await bot.call((api) => api.getWebhookInfo());
    // The bot may belong to another channel, whose webhook must stay.
    if (url === webhook.url) await bot.call((api) => api.deleteWebhook());
  } catch (error) {
    if (!isBadToken(error)) throw asChannelDown(error);
  }
}
