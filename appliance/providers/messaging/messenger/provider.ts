import type { Capabilities } from '../../../contract/capabilities.ts';
import { MINUTE, type Clock } from '../../../platform/clock.ts';
import { fetchLink } from '../meta/files.ts';
import { Graph, type GraphOptions } from '../meta/graph.ts';
import { webhookChecks } from '../meta/webhook.ts';
import type { ChannelClient, ChannelSetup, MessagingProvider } from '../port.ts';
import { Fields, type Account } from './account.ts';
import { FILE_BYTES, LINKED_IMAGE_BYTES } from './attachments.ts';
import { run } from './connection.ts';
import { routingOf } from './items.ts';
import { isLoginToken, LoginToken } from './login-token.ts';
import { act, profile } from './lookups.ts';
import { parseItem } from './parse.ts';
import { react, send } from './send.ts';
import type { Network } from './wire.ts';

const messenger: Capabilities = {
  textLength: 2000,
  captionLength: 0,
  audioCaption: false,
  voiceFormat: 'm4a',
  fileBytes: FILE_BYTES,
  buttons: true,
  carousel: true,
  quote: false,
  edit: false,
  deleteWithinHours: null,
  reactions: [],
  windowHours: 24,
  templates: false,
  commentReplies: ['public', 'private'],
  lookups: ['profile', 'markRead'],
};

const capabilities: Record<Network, Capabilities> = {
  messenger,
  instagram: {
    ...messenger,
    textLength: 1000,
    textBytes: 1000,
    imageBytes: LINKED_IMAGE_BYTES,
    reactions: ['❤️'],
  },
};

interface Options extends GraphOptions {
  /** For tokens from Instagram Login, which have a host of their own. */
  login?: { baseUrl: string; clock: Clock };
}

export const messengerProvider = (options: GraphOptions) => providerOf('messenger', options);

export const instagramProvider = ({
  loginUrl,
  clock,
  ...options
}: GraphOptions & { loginUrl: string; clock: Clock }) =>
  providerOf('instagram', { ...options, login: { baseUrl: loginUrl, clock } });

function providerOf(network: Network, options: Options): MessagingProvider {
  const usual = capabilities[network];
  // A quiet Page is allowed as few as 200 calls a day, and each check makes two.
  const waits = { betweenChecks: 30 * MINUTE, ...options.waits };
  return {
    type: network,
    capabilities: usual,
    capabilitiesOf: ({ humanAgent }) =>
      humanAgent === true ? { ...usual, agentWindowHours: 7 * 24 } : usual,
    usesWebhook: () => true,
    meta: routingOf(network),
    sendIsRepeatable: false,
    parse: (payload) => parseItem(network, payload),
    open: (channel) => openChannel(network, { ...options, waits }, channel),
  };
}

function openChannel(network: Network, options: Options, channel: ChannelSetup): ChannelClient {
  const fields = Fields.parse(channel.fields);
  const graph = new Graph(options, fields);
  const login =
    options.login && isLoginToken(fields.accessToken)
      ? new LoginToken({ ...options, ...options.login }, fields, channel)
      : undefined;
  const account: Account = {
    network,
    id: fields.accountId,
    login,
    graph: async () => login?.graph() ?? graph,
    log: channel.log,
  };
  return {
    ...webhookChecks(fields),
    run: (session, signal) => run(account, session, signal),
    send: (message) => send(account, message),
    ...(network === 'instagram' && { react: (target, emoji) => react(account, target, emoji) }),
    download: (reference, signal) => fetchLink(graph, reference, signal),
    profile: (address) => profile(account, address),
    markRead: ({ address }) => act(account, address, 'mark_seen'),
  };
}
