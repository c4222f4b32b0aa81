import { HubSettings } from '../../../contract/channel-fields.ts';
import type { MessagingProvider } from '../port.ts';
import { HubApi, type HubOptions } from './api.ts';
import { listChannels, run } from './connection.ts';
import { download } from './download.ts';
import { Fields, type Line } from './line.ts';
import { anyNetwork, capabilitiesByNetwork } from './networks.ts';
import { parsePayload } from './parse.ts';
import { send } from './send.ts';
import { listTemplates } from './templates.ts';
import { unpack } from './webhook.ts';

export function hubProvider(options: HubOptions): MessagingProvider {
  return {
    type: 'hub',
    capabilities: anyNetwork,
    capabilitiesOf(settings, claimed) {
      const network = claimed ?? HubSettings.safeParse(settings).data?.hubNetwork;
      return network ? capabilitiesByNetwork[network] : anyNetwork;
    },
    listAccounts: (token) => listChannels(new HubApi(options, token)),
    usesWebhook: () => true,
    sendIsRepeatable: false,
    parse: parsePayload,
    open(channel) {
      const fields = Fields.parse(channel.fields);
      const line: Line = {
        api: new HubApi(options, fields.hubToken, fields.hubChannel),
        fields,
        network: channel.network ?? fields.hubNetwork,
      };
      return {
        run: (session, signal) => run(line, channel.webhook?.url, session, signal),
        send: (message) => send(line, message),
        download: (reference, signal) => download(line, reference, signal),
        listTemplates: () => listTemplates(line),
        // The hub signs nothing: the secret is the key in the webhook's address.
        verifyWebhook: () => true,
        unpack: (body) => unpack(line, body),
      };
    },
  };
}
