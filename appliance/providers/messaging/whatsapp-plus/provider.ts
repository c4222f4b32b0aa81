import { EventEmitter } from 'node:events';
import { z } from 'zod';
import { fetchFile } from '../gateway/files.ts';
import type { MessagingProvider } from '../port.ts';
import { linkedDevice } from '../whatsapp/capabilities.ts';
import { Connection } from './connection.ts';
import { Fields, Instance, type PlusOptions } from './instance.ts';
import { lookupsOf } from './lookups.ts';
import { parsePayload } from './parse.ts';
import { senderOf } from './send.ts';
import { webhookOf } from './webhook.ts';

const Hosted = z.object({ fileURL: z.string().min(1) });

export function whatsappPlusProvider(options: PlusOptions): MessagingProvider {
  const changes = new EventEmitter().setMaxListeners(0);
  return {
    type: 'whatsapp-plus',
    capabilities: { ...linkedDevice, buttons: true, carousel: true },
    usesWebhook: () => true,
    pairs: true,
    sendIsRepeatable: false,
    parse: parsePayload,
    open(channel) {
      const instance = new Instance(options, Fields.parse(channel.fields));
      const connection = new Connection(instance, channel, changes);
      return {
        ...webhookOf(instance, channel, () => connection.lookNow()),
        ...senderOf(instance),
        ...lookupsOf(instance, connection, channel.log),
        run: (session, signal) => connection.run(session, signal),
        logOut: () => instance.tell('/instance/disconnect', {}),
        release: () => connection.release(),
        async download(id, signal) {
          // By default the gateway would turn a voice note into an MP3.
          const wanted = { id, return_link: true, generate_mp3: false };
          const file = await instance.post(
            Hosted,
            '/message/download',
            wanted,
            instance.waits.send,
          );
          return fetchFile(options.outbound, file.fileURL, signal);
        },
      };
    },
  };
}
