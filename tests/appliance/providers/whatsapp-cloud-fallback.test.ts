import { expect, onTestFinished, test } from 'vitest';
import { startWwjs } from '../../doubles/wwjs.ts';
import { useAppliance } from '../../support/appliance.ts';
import { ok } from '../../support/client.ts';

const app = useAppliance({ env: { BALCAO_OUTBOUND_ALLOW: '127.0.0.1' } });

test("a late reply goes through wwjs, and Meta's echo and receipt find it", async () => {
  const wwjs = await startWwjs();
  onTestFinished(wwjs.stop);
  const company = await app.company();
  const { admin } = company;
  const { number, ...channel } = await company.addCloud(wwjs.fields);
  const marta = number.customer({ name: 'Marta' });
  const timestamp = String(Math.floor(Date.now() / 1000) - 48 * 3600);
  await number.post(app.url, marta.message({ text: { body: 'Oi' }, timestamp }));
  const ticket = await admin.ticketOf('Marta');

  await ok(admin.reply(ticket, 'Ainda precisa?'));
  await admin.messageWhere(ticket, ({ status }) => status === 'sent');
  expect([number.sent, wwjs.sent]).toMatchObject([[], [{ content: 'Ainda precisa?' }]]);

  const echo = marta.echo({ id: 'wamid.ECHO', text: { body: 'Ainda precisa?' } });
  await number.post(app.url, echo, marta.status('wamid.ECHO', 'read'));
  expect(await admin.messages(ticket)).toMatchObject([{}, { origin: 'agent', status: 'read' }]);
  expect(JSON.stringify(await company.channel(channel))).not.toContain(wwjs.fields.wwjsKey);

  // The saved key goes to no other server.
  const move = (fields) => admin.put(`/channels/${channel.id}`, fields);
  expect((await move({ wwjsUrl: app.plus.url })).body).toMatchObject({
    error: 'ERR_SECRET_NEEDED',
    details: { field: 'wwjsKey' },
  });
  await ok(move({ wwjsUrl: `${wwjs.fields.wwjsUrl}/v2` }));
  await ok(move({ wwjsUrl: app.plus.url, wwjsKey: 'outra' }));
});
