import { expect, onTestFinished, test, vi } from 'vitest';
import { campaignLimits } from '../../../appliance/contract/campaigns.ts';
import { DAY } from '../../../appliance/platform/clock.ts';
import { sql } from '../../../appliance/platform/db/sql.ts';
import { FakeWhatsapp, from, person } from '../../doubles/whatsapp.ts';
import { useAppliance } from '../../support/appliance.ts';
import { ok, outcome } from '../../support/client.ts';
import { eventually } from '../../support/eventually.ts';
import { graphOf, otherwise, publish, requests, to } from '../../support/flows.ts';
import { addContact, addPaired, draftCampaign } from '../../support/outreach.ts';

const whatsapp = new FakeWhatsapp();
const app = useAppliance({ providers: whatsapp.providers });
const GONE = 999_999;

test('a phone that cannot do what is asked says why, with a code for each cause', async () => {
  const company = await app.company();
  const { admin } = company;
  const { id: whatsappId, phone } = await addPaired(company, whatsapp);
  const check = () => outcome(admin.post('/contacts/check', { number: '31988880142', whatsappId }));
  phone.deliver(from(person('Ana'), 'Oi'));
  const ticket = await admin.ticketOf('Ana');
  const [heard] = await admin.messages(ticket);
  const [kept, failed] = [
    await ok(admin.reply(ticket, 'um')),
    await ok(admin.reply(ticket, 'dois')),
  ];
  await admin.messageWhere(ticket, ({ id, status }) => id === failed.id && status === 'sent');
  phone.report(phone.sent[1], 0, '479');
  await admin.messageWhere(ticket, ({ status }) => status === 'error');
  await app.db.write(async (tx) => {
    await tx.run(sql`update messages set sent_at = sent_at - ${9 * DAY} where id = ${kept.id}`);
    await tx.run(sql`update messages set file_state = 'failed' where id = ${heard.id}`);
  });
  for (const query of ['onWhatsApp', 'fetchMessageHistory'])
    vi.spyOn(phone.socket, query).mockRejectedValue(new Error('Timed Out'));

  expect([
    await outcome(admin.post('/contacts/sync', { whatsappId })),
    await check(),
    await outcome(admin.post(`/messages/sync/${ticket.id}`, { count: 10 })),
    await outcome(admin.delete(`/messages/${kept.id}`)),
    await outcome(admin.post(`/messages/edit/${failed.id}`, { body: 'três' })),
    await outcome(admin.get(`/media/${heard.id}`)),
  ]).toEqual([
    '404 ERR_CONTACTS_NOT_EXISTS_WHATSAPP',
    '502 ERR_WAPP_CHECK_CONTACT',
    '409 ERR_FETCH_WAPP_MSG',
    '409 ERR_DELETE_WAPP_MSG',
    '409 ERR_SENDING_WAPP_MSG',
    '502 ERR_WAPP_DOWNLOAD_MEDIA',
  ]);

  const setStatus = (status) =>
    app.db.write((tx) =>
      tx.run(sql`update channels set status = ${status} where id = ${whatsappId}`),
    );
  await setStatus('connecting');
  expect(await check()).toBe('409 ERR_WAPP_INITIALIZED');
  await setStatus('connected');
  await ok(admin.post(`/channels/${whatsappId}/disconnect`));
  await eventually(async () => (await check()) === '409 ERR_WAPP_NOT_INITIALIZED');
});

test('a record that is gone, or a campaign that is full, is named by its code', async () => {
  const company = await app.company();
  const { admin } = company;
  const graph = graphOf({ first: [[requests('http://127.0.0.1')], null, otherwise(to.close)] });
  const simulation = `/chat-flow/${(await publish(admin, graph)).id}/simulation`;
  const { state } = await ok(admin.post(simulation, { graph, state: null }));
  const [ana, bia] = [await addContact(company, 'Ana'), await addContact(company, 'Bia')];
  const campaign = await draftCampaign(company, await company.addCloud(), [ana], {
    messages: ['Oi'],
  });
  const { recipients } = campaignLimits;
  Object.assign(campaignLimits, { recipients: 1 });
  onTestFinished(() => void Object.assign(campaignLimits, { recipients }));

  expect([
    await outcome(admin.delete(`/queues/${GONE}`)),
    await outcome(admin.delete(`/tags/${GONE}`)),
    await outcome(admin.get(`/chat-flow/${GONE}`)),
    await outcome(admin.post(simulation, { graph, state: { ...state, stepId: 'gone' } })),
    await outcome(admin.delete(`/campaigns/${GONE}`)),
    await outcome(admin.post(`/campaigns/${GONE}/schedule`, {})),
    await outcome(admin.post(`/campaigns/${GONE}/cancel`)),
    await outcome(campaign.act('contacts', { contactIds: [bia.id] })),
  ]).toEqual([
    '404 ERR_NO_QUEUE_FOUND',
    '404 ERR_NO_TAG_FOUND',
    '404 ERR_NO_AUTO_REPLY_FOUND',
    '404 ERR_NO_STEP_AUTO_REPLY_FOUND',
    '404 ERR_NO_CAMPAIGN_FOUND',
    '404 ERROR_CAMPAIGN_NOT_EXISTS',
    '404 ERROR_CAMPAIGN_NOT_EXISTS',
    '400 ERR_CAMPAIGN_CONTACTS',
  ]);
});

test('a ticket or a reply that the database fails to store is reported as that, and leaves nothing', async () => {
  const company = await app.company();
  const { admin } = company;
  const ticket = await company.openTicket(await company.addWebchat());
  await company.addCloud();
  const contact = await addContact(company, 'Bia');

  await app.db.write((tx) => tx.run(sql`alter table ticket_activities rename to broken`));
  const outcomes = [
    await outcome(admin.post('/tickets/new', { contactId: contact.id })),
    await outcome(admin.reply(ticket, 'Bom dia')),
  ];
  await app.db.write((tx) => tx.run(sql`alter table broken rename to ticket_activities`));

  expect(outcomes).toEqual(['500 ERR_CREATING_TICKET', '500 ERR_CREATING_MESSAGE']);
  expect([(await admin.tickets()).length, await admin.bodies(ticket)]).toEqual([1, ['Olá']]);
});
