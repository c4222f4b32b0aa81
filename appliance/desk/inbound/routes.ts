import type { Readable } from 'node:stream';
import { limits } from '../../contract/limits.ts';
import { receiveWebhook } from '../../contract/webhooks.ts';
import { Refusal } from '../../contract/errors.ts';
import { parseJson, readBytes } from '../../platform/http/json-body.ts';
import { route, type Arrival } from '../../platform/http/route.ts';
import { openReceiver } from '../channels/credentials.ts';
import { findChannelByKey } from '../channels/queries.ts';
import type { Desk } from '../desk.ts';
import { receivePayloads } from './receive.ts';

const unsigned = () =>
  new Refusal('ERR_NO_PERMISSION', undefined, 'the call is not signed by the provider');

export function webhookRoutes(desk: Desk) {
  async function admit({ params, request }: Arrival<typeof receiveWebhook>) {
    const channel = await findChannelByKey(desk.db, params.type, params.key);
    const client = await openReceiver(desk, channel);
    if (!client.verifyWebhook?.(request.headers)) throw unsigned();
    return { tenantId: channel.tenant_id, channel, client };
  }

  return [
    route(
      receiveWebhook,
      async ({ admitted: { channel, client }, request }) => {
        const body = parseJson(
          await readBytes(request.payload as Readable, receiveWebhook.rawBodyBytes),
          limits.jsonValues.provider,
        );
        const payloads = client.unpack ? client.unpack(body) : [body];
        if (!payloads) throw unsigned();
        await receivePayloads(desk, channel, payloads);
        void client.acknowledge?.(body);
        return {};
      },
      { admit },
    ),
  ];
}
