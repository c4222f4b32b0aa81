import { setTimeout as pause } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../../appliance/platform/clock.ts';
import { useAppliance } from '../../support/appliance.ts';
import { form, ok, outcome } from '../../support/client.ts';
import { eventually } from '../../support/eventually.ts';
import { addCloudWith, addContact, nudge } from '../../support/outreach.ts';
import { png } from '../../support/samples.ts';
import { storedFilesOf } from '../../support/stored-files.ts';

const app = useAppliance();

function toolsOf({ admin }) {
  return {
    enrol: (contactId, followUpId) => admin.put(`/contacts/${contactId}/follow-up`, { followUpId }),
    rows: async (query = '') => (await ok(admin.get(`/follow-ups/schedule?${query}`))).rows,
    async pass(milliseconds) {
      nudge(app, milliseconds);
      await admin.renew();
    },
  };
}

test('each message goes at its time, counted from the start or from when the previous one went', async () => {
  const company = await app.company();
  const { admin } = company;
  const { enrol, rows, pass } = toolsOf(company);
  const channel = await company.addWebchat();
  const ticket = await company.openTicket(channel, 'Marta Dias');
  const steps = [
    { minutes: 10, body: 'Oi, {{firstName}}', file: 'new' },
    { minutes: 60, countedFrom: 'previous', body: 'E aí?' },
    { minutes: 600, body: 'Última' },
    { minutes: 700, body: 'Removida' },
  ];
  const draft = { name: 'Orçamento', whatsappId: channel.id, steps };
  const file = { name: 'tabela.png', content: png() };
  const tunnel = await ok(admin.post('/follow-ups', form({ json: JSON.stringify(draft) }, file)));
  expect(await outcome(admin.post('/follow-ups', draft))).toBe('409 ERR_FOLLOW_UP_NAME_EXISTS');

  await ok(enrol(ticket.contactId, tunnel.id));
  const [{ createdAt }] = await rows();
  const times = async () =>
    (await rows()).map(
      ({ scheduledFor }) =>
        Math.round((Date.parse(scheduledFor) - Date.parse(createdAt)) / (10 * MINUTE)) * 10,
    );
  await ok(enrol(ticket.contactId, tunnel.id));
  expect(await times()).toEqual([10, 70, 600, 700]);

  await pass(40 * MINUTE);
  await expect.poll(times).toEqual([100, 600, 700]);
  const kept = tunnel.steps.slice(0, 3).with(1, { ...tunnel.steps[1], body: 'Conseguiu ver?' });
  const edit = (changes) =>
    ok(admin.put(`/follow-ups/${tunnel.id}`, { ...draft, steps: kept, ...changes }));
  await edit({ isActive: false });
  await pass(DAY);
  await pause(150);
  expect(await times()).toEqual([100, 600]);
  await edit({});

  await expect
    .poll(() => admin.bodies(ticket))
    .toEqual(['Olá', 'Oi, Marta', 'Conseguiu ver?', 'Última']);
  await expect
    .poll(async () => (await rows('status=sent')).map(({ order }) => order))
    .toEqual([3, 2, 1]);
  expect(await ok(admin.get(`/contacts/${ticket.contactId}/follow-up`))).toEqual({
    followUp: { id: tunnel.id, name: 'Orçamento' },
    nextAt: null,
  });
  await ok(admin.delete(`/follow-ups/${tunnel.id}`));
  await expect.poll(() => storedFilesOf(company)).toHaveLength(1);
  expect((await admin.get((await admin.messages(ticket))[1].media.url)).bytes).toEqual(png());
});

test('contacts enter and leave by hand or in bulk, by a reply or a merge, and are in one tunnel at most', async () => {
  const company = await app.company();
  const { admin } = company;
  const { enrol, rows } = toolsOf(company);
  const { id: whatsappId, number } = await company.addCloud();
  const add = (name, fields) =>
    ok(
      admin.post('/follow-ups', {
        name,
        whatsappId,
        steps: [{ minutes: 30, body: name }],
        ...fields,
      }),
    );
  const [patient, eager] = [
    await add('Paciente', { startTime: '09:00' }),
    await add('Ansioso', { stopsOnReply: true }),
  ];
  const [ana, bia, caio] = [
    await addContact(company, 'Ana'),
    await addContact(company, 'Bia'),
    await addContact(company, 'Caio'),
  ];
  const out = await addContact(company, 'Fora', { disableCampaign: true });
  const waiting = async () =>
    (await rows()).map((row) => `${row.contact.name} ${row.followUp.name}`).sort();
  const inBulk = (body) => ok(admin.post('/follow-ups/enrolments', body));

  expect(await inBulk({ followUpId: patient.id, filter: {} })).toEqual({ changed: 3, skipped: 1 });
  expect((await rows())[0].scheduledFor).toMatch(/T12:30:00/);
  expect(await outcome(enrol(out.id, patient.id))).toBe('409 ERR_CONTACT_OPTED_OUT');
  const agent = await company.addUser('Bruna');
  await ok(agent.put(`/contacts/${ana.id}/follow-up`, { followUpId: eager.id }));
  expect(await waiting()).toEqual(['Ana Ansioso', 'Bia Paciente', 'Caio Paciente']);

  for (const { number: phone } of [ana, bia])
    await number.post(app.url, number.customer({ phone }).message('oi'));
  expect(await waiting()).toEqual(['Bia Paciente', 'Caio Paciente']);
  await ok(admin.post(`/contacts/${bia.id}/merge`, { otherId: caio.id }));
  expect(await waiting()).toEqual(['Bia Paciente']);
  expect(await inBulk({ followUpId: null, contactIds: [ana.id, bia.id] })).toEqual({
    changed: 1,
    skipped: 1,
  });
  expect(await waiting()).toEqual([]);
});

test('outside the reply window a step sends its template, or is skipped with the reason', async () => {
  const company = await app.company();
  const { enrol, rows, pass } = toolsOf(company);
  const { id: whatsappId, number, templateId } = await addCloudWith(company);
  const timestamp = String(Math.floor(app.clock.now() / 1000));
  await number.post(
    app.url,
    number.customer({ name: 'Davi' }).message({ text: { body: 'oi' }, timestamp }),
  );
  const { contactId } = await company.admin.ticketOf('Davi');
  const template = { templateId, values: [{ text: '{{firstName}}' }] };
  const steps = [
    { minutes: 0, body: 'Agora', template },
    { minutes: 25 * 60, body: 'Sem modelo' },
    { minutes: 25 * 60, body: 'Com modelo', template },
  ];
  await ok(
    enrol(
      contactId,
      (await ok(company.admin.post('/follow-ups', { name: 'Funil', whatsappId, steps }))).id,
    ),
  );
  await eventually(() => number.sent.length === 1);
  await pass(25 * HOUR);
  await expect
    .poll(() => number.sent)
    .toMatchObject([{ text: { body: 'Agora' } }, { template: { name: 'promo' } }]);
  expect(await rows('status=error')).toMatchObject([
    { order: 2, problem: { reason: 'window-closed' } },
  ]);
});
