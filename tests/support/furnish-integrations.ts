import { ok } from './client.ts';
import { eventually } from './eventually.ts';

/** The outbound guard refuses the address, so the delivery fails at once and then stays as it is. */
export async function furnishIntegrations({ admin, site }, label, own) {
  const integration = await ok(
    admin.post('/integrations', { type: 'asaas', name: label, apiKey: 'key' }),
  );
  await ok(
    admin.put(`/channels/${own.channel}/events`, {
      url: site.telegram.url,
      events: ['ticketTransferred'],
    }),
  );
  await ok(admin.put(`/tickets/${own.ticket}`, { queueId: own.queue, userId: own.user }));
  const delivery = await eventually(
    async () => (await ok(admin.get('/deliveries?status=failed'))).deliveries[0],
  );
  return { integration: integration.id, delivery: delivery.id };
}
