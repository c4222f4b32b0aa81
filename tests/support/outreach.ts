import { MINUTE, SECOND } from '../../appliance/platform/clock.ts';
import { OUTREACH_SIGNAL } from '../../appliance/automation/budget/budget.ts';
import { form, ok } from './client.ts';
import { eventually } from './eventually.ts';

export const PROMO = {
  name: 'promo',
  category: 'MARKETING',
  components: [{ type: 'BODY', text: 'Olá, {{1}}! Temos novidades.' }],
};

let phones = 0;
export const newPhone = () => `5531988${String(++phones).padStart(6, '0')}`;

export const addContact = ({ admin }, name, fields = {}) =>
  ok(admin.post('/contacts', { name, number: newPhone(), ...fields }));

/** An official channel, with the id of its one `template`. */
export async function addCloudWith(company, template = PROMO) {
  const number = company.site.meta.createNumber();
  number.addTemplate(template);
  const channel = await company.addCloud({ number });
  const { templates } = await ok(company.admin.post(`/channels/${channel.id}/templates/sync`));
  return { ...channel, templateId: templates[0].id };
}

/** A channel paired by QR code, with its `phone`. */
export async function addPaired(company, whatsapp) {
  const channel = await ok(company.admin.post('/channels', { type: 'whatsapp', name: 'Celular' }));
  const phone = whatsapp.createPhone();
  phone.scan(await eventually(async () => (await company.channel(channel)).qrcode));
  await eventually(async () => (await company.channel(channel)).status === 'connected');
  return { ...channel, phone };
}

/** Moves business time, and has the senders look at once rather than within a second. */
export function nudge(app, milliseconds = 20 * SECOND) {
  app.clock.advance(milliseconds);
  app.platform.signals.emit([OUTREACH_SIGNAL, 'outbox']);
}

export const soon = (app) => new Date(app.clock.now() + 2 * MINUTE).toISOString();

/** A pending campaign for these contacts, with short ways to drive it. */
export async function draftCampaign({ admin, site }, channel, contacts, fields = {}, ...files) {
  const template = { templateId: channel.templateId, values: [{ text: '{{firstName}}' }] };
  const draft = {
    name: 'Novidades',
    whatsappId: channel.id,
    startAt: soon(site),
    ...(channel.templateId && !fields.messages && { type: 'template', template }),
    ...fields,
  };
  const created = await ok(
    admin.post('/campaigns', form({ json: JSON.stringify(draft) }, ...files)),
  );
  const path = `/campaigns/${created.id}`;
  if (contacts.length > 0)
    await ok(admin.post(`${path}/contacts`, { contactIds: contacts.map(({ id }) => id) }));
  const show = () => ok(admin.get(path));
  return {
    ...created,
    path,
    draft,
    show,
    act: (verb, body?) => admin.post(`${path}/${verb}`, body),
    recipients: async (query = '') => (await ok(admin.get(`${path}/contacts?${query}`))).recipients,
    async launch() {
      await ok(admin.post(`${path}/schedule`, { startAt: soon(site) }));
      nudge(site, 2 * MINUTE);
    },
    /** Lets one delay pass after each send that has settled, until the campaign passes the check. */
    runUntil: (check) =>
      eventually(async () => {
        await admin.renew();
        const campaign = await show();
        if (check(campaign)) return campaign;
        nudge(site, campaign.counts.queued ? SECOND : undefined);
        return false;
      }, `a campaign where ${check}`),
  };
}
