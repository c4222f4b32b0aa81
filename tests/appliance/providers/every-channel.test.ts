import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { channelTypes } from '../../../appliance/contract/channel-fields.ts';
import { sql } from '../../../appliance/platform/db/sql.ts';
import { FakeWhatsapp } from '../../doubles/whatsapp.ts';
import { useAppliance } from '../../support/appliance.ts';
import { channelDrivers } from '../../support/channel-drivers.ts';
import { ok, outcome } from '../../support/client.ts';
import { png } from '../../support/samples.ts';

const whatsapp = new FakeWhatsapp();
const options = { providers: whatsapp.providers, env: { BALCAO_OUTBOUND_ALLOW: '127.0.0.1' } };
beforeAll(() => whatsapp.media.start());
afterAll(() => whatsapp.media.stop());
const app = useAppliance(options);

// A new type fails here until it has a driver.
describe.each(channelTypes)('%s', (type) => {
  let admin, customer, ticket;
  const containing = (...texts) => texts.map((text) => expect.stringContaining(text));
  const sent = ({ id }) =>
    admin.messageWhere(ticket, (message) => message.id === id && message.status === 'sent');

  beforeAll(async () => {
    const company = await app.company();
    admin = company.admin;
    customer = await channelDrivers(whatsapp)[type](company);
    await customer.write('Olá, tudo bem? 😀', 3);
    ticket = await admin.ticketOf('Marta');
  });

  test('stores a message once, however often it comes', async () => {
    await customer.write('Segunda');
    await expect
      .poll(() => admin.messages(ticket))
      .toMatchObject([{ body: 'Olá, tudo bem? 😀', fromMe: false }, { body: 'Segunda' }]);
  });

  test("keeps a customer's file", async () => {
    await customer.sendPhoto(png(9));
    const { kind, media } = await admin.messageWhere(ticket, (message) => message.media?.url);
    expect([kind, (await admin.get(media.url)).bytes]).toEqual(['image', png(9)]);
  });

  test('delivers replies once each, in order', async () => {
    for (const body of ['primeira', 'segunda']) await ok(admin.reply(ticket, body));
    await sent(await ok(admin.reply(ticket, 'terceira')));
    expect(await customer.received()).toEqual(containing('primeira', 'segunda', 'terceira'));
  });

  test('does what it declares, and refuses the rest', async () => {
    const { channels } = await ok(admin.get('/user/channel'));
    const can = channels[0].capabilities;
    const menu = await sent(
      await ok(admin.reply(ticket, 'Setor?', { buttons: ['Vendas', 'Suporte'] })),
    );
    expect((await customer.received()).at(-1)).toMatch(
      can.buttons ? /"Vendas".*"Suporte"/ : /1\. Vendas 2\. Suporte/,
    );

    const changes = [
      [
        can.edit,
        () => admin.post(`/messages/edit/${menu.id}`, { body: 'Qual setor?' }),
        ({ editedAt }) => editedAt,
      ],
      [
        can.reactions.length > 0,
        () => admin.post(`/messages/reactions/${menu.id}`, { emoji: can.reactions[0] ?? '👍' }),
        ({ reactions }) => reactions[0],
      ],
      [
        can.deleteWithinHours !== null,
        () => admin.delete(`/messages/${menu.id}`),
        ({ deletedAt }) => deletedAt,
      ],
    ];
    for (const [isDeclared, ask, isDone] of changes) {
      expect(await outcome(ask())).toBe(isDeclared ? '200' : '400 ERR_CHANNEL_UNSUPPORTED');
      if (isDeclared) await admin.messageWhere(ticket, isDone);
    }
  });

  test('refuses an edit that would come too late', async () => {
    const [{ capabilities: can }] = (await ok(admin.get('/user/channel'))).channels;
    const { id } = await sent(await ok(admin.reply(ticket, 'antiga')));
    await app.db.write((tx) =>
      tx.run(sql`update messages set sent_at = sent_at - 3600000 where id = ${id}`),
    );
    const { status } = await admin.post(`/messages/edit/${id}`, { body: 'nova' });
    expect(status).toBe(can.editWithinMinutes ? 409 : can.edit ? 200 : 400);
  });

  test('carries on after a restart', async () => {
    await app.restart(options);
    await sent(await ok(admin.reply(ticket, 'ainda aqui')));
    await customer.write('Voltei');
    await expect
      .poll(() => admin.tickets())
      .toMatchObject([{ id: ticket.id, lastMessage: 'Voltei' }]);
  });
});
