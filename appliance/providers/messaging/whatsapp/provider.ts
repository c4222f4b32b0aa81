import { setTimeout as pause } from 'node:timers/promises';
import type { MessagingProvider } from '../port.ts';
import { linkedDevice } from './capabilities.ts';
import { Connection } from './connection.ts';
import { download } from './download.ts';
import type { LinkOptions } from './link.ts';
import { lookupsOf } from './lookups.ts';
import { parsePayload } from './parse.ts';
import { Sender } from './send.ts';

const BETWEEN_CONNECTS = 300;

/** After a restart, every channel would otherwise shake hands and take its backlog at once. */
function turnTaker() {
  let nextAt = 0;
  return async (signal: AbortSignal) => {
    const now = performance.now();
    const wait = Math.max(nextAt - now, 0);
    nextAt = now + wait + BETWEEN_CONNECTS;
    await pause(wait, null, { signal });
  };
}

export function whatsappProvider(options: LinkOptions): MessagingProvider {
  const takeTurn = turnTaker();
  return {
    type: 'whatsapp',
    capabilities: linkedDevice,
    usesWebhook: () => false,
    pairs: true,
    sendIsRepeatable: false,
    parse: parsePayload,
    open(channel) {
      const connection = new Connection(options, channel, takeTurn);
      const sender = new Sender(() => connection.link, channel.log);
      return {
        ...lookupsOf(() => connection.link),
        run: (session, signal) => connection.run(session, signal),
        logOut: () => connection.logOut(),
        send: (message) => sender.send(message),
        edit: (target, body) => sender.edit(target, body),
        react: (target, emoji) => sender.react(target, emoji),
        delete: (target) => sender.delete(target),
        download: (reference, signal) => download(options.outbound, reference, signal),
      };
    },
  };
}
