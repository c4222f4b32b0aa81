import type { Capabilities } from '../../../contract/capabilities.ts';
import { MB } from '../../../contract/limits.ts';
import type { ChannelClient, ChannelSetup, MessagingProvider } from '../port.ts';
import { openBot, type BotOptions } from './bot.ts';
import { deleteMessage, editMessage, reactToMessage } from './changes.ts';
import { download } from './download.ts';
import { parseUpdate } from './parse.ts';
import { acknowledge, run } from './receive.ts';
import { send } from './send.ts';
import { releaseWebhook, verifyWebhook } from './webhook.ts';

const capabilities: Capabilities = {
  textLength: 4096,
  captionLength: 1024,
  audioCaption: true,
  voiceFormat: 'ogg',
  windowHours: null,
  templates: false,
  fileBytes: 50 * MB,
  buttons: true,
  quote: true,
  edit: true,
  deleteWithinHours: 48,
  // From Telegram's fixed list, which has neither 😂 nor 😮.
  reactions: ['👍', '👎', '❤️', '🙏', '👏', '🎉', '🔥', '😁', '🤣', '🤔', '😢', '👀'],
};

export function telegramProvider(options: BotOptions): MessagingProvider {
  return {
    type: 'telegram',
    capabilities,
    usesWebhook: (publicUrl) => /^https:/i.test(publicUrl),
    sendIsRepeatable: false,
    parse: parseUpdate,
    open: (channel) => openChannel(options, channel),
  };
}

function openChannel(options: BotOptions, channel: ChannelSetup): ChannelClient {
  const bot = openBot(options, channel);
  return {
    run: (session, signal) => run(bot, channel.webhook, session, signal),
    send: (message) => send(bot, message),
    edit: (target, body) => editMessage(bot, target, body),
    react: (target, emoji) => reactToMessage(bot, target, emoji),
    delete: (target) => deleteMessage(bot, target),
    download: (reference, signal) => download(bot, reference, signal),
    verifyWebhook: (headers) => verifyWebhook(channel.webhook, headers),
    acknowledge: (payload) => acknowledge(bot, payload),
    release: () => releaseWebhook(bot, channel.webhook),
  };
}
