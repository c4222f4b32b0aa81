import type { Capabilities } from '../../../contract/capabilities.ts';
import { limits } from '../../../contract/limits.ts';
import { Graph, type GraphOptions } from '../meta/graph.ts';
import { webhookChecks } from '../meta/webhook.ts';
import type { ChannelClient, ChannelSetup, MessagingProvider } from '../port.ts';
import { markRead, register, run } from './connection.ts';
import { download } from './download.ts';
import { sendWithFallback } from './fallback.ts';
import { accountOf, itemsOf } from './items.ts';
import { Fields, type Line } from './line.ts';
import { parseItem } from './parse.ts';
import { react, send } from './send.ts';
import { listTemplates } from './template-list.ts';

const capabilities: Capabilities = {
  textLength: 4096,
  captionLength: 1024,
  audioCaption: false,
  voiceFormat: 'ogg',
  fileBytes: limits.agentUploads.file,
  buttons: true,
  carousel: true,
  quote: true,
  edit: false,
  deleteWithinHours: null,
  reactions: ['👍', '❤️', '😂', '😮', '😢', '🙏', '👏', '🎉', '✅', '👀'],
  windowHours: 24,
  templates: true,
  startsChats: true,
  markup: true,
  lookups: ['markRead'],
};

/** The fallback knows no window. The desk still marks what is late, which then skips Meta. */
const withFallback: Capabilities = { ...capabilities, agentWindowHours: 24 * 3650 };

export function whatsappCloudProvider(options: GraphOptions): MessagingProvider {
  return {
    type: 'whatsapp-cloud',
    capabilities,
    capabilitiesOf: ({ wwjsUrl }) => (wwjsUrl ? withFallback : capabilities),
    usesWebhook: () => true,
    meta: { accountOf, itemsOf },
    sendIsRepeatable: false,
    parse: parseItem,
    open: (channel) => openChannel(options, channel),
  };
}

function openChannel(options: GraphOptions, channel: ChannelSetup): ChannelClient {
  const fields = Fields.parse(channel.fields);
  const line: Line = {
    graph: new Graph(options, fields),
    phoneNumberId: fields.phoneNumberId,
    businessAccountId: fields.businessAccountId,
    log: channel.log,
  };
  return {
    ...webhookChecks(fields),
    run: (session, signal) => run(line, session, signal),
    send: (message) =>
      fields.wwjsUrl ? sendWithFallback(line, fields, message) : send(line, message),
    markRead: ({ providerId }) => markRead(line, providerId),
    react: (target, emoji) => react(line, target, emoji),
    download: (reference, signal) => download(line, reference, signal),
    listTemplates: () => listTemplates(line),
    register: (pin) => register(line, pin),
  };
}
