import { beforeAll, expect, test } from 'vitest';
import { sql, Sql } from '../../../appliance/platform/db/sql.ts';
import { useAppliance } from '../../support/appliance.ts';
import { ok } from '../../support/client.ts';
import { uniqueEmail } from '../../support/company.ts';
import { furnishCampaigns } from '../../support/furnish-campaigns.ts';
import { furnishContacts } from '../../support/furnish-contacts.ts';
import { furnishFlows } from '../../support/furnish-flows.ts';
import { furnishIntegrations } from '../../support/furnish-integrations.ts';
import { furnishInvoices } from '../../support/furnish-invoices.ts';
import { furnishStaff } from '../../support/furnish-staff.ts';
import { furnishVoice } from '../../support/furnish-voice.ts';
import { png } from '../../support/samples.ts';

const app = useAppliance();
const CANARY = 'Canário';
const PLATFORM = /^\/(admin|empresa)\//;
const MISSING = 987_654_321;

/** One record of each kind, by the names that the contract gives to ids. */
async function furnish(company, label) {
  const queue = await company.addQueue(label);
  const user = await company.addUser(label, { queues: [queue] });
  const channel = await company.addWebchat({ name: label, queueId: queue.id });
  await ok(
    (await company.visitor(channel, label)).upload(label, { name: `${label}.png`, content: png() }),
  );
  const ticket = await company.admin.ticketOf(label);
  await ok(company.admin.accept(ticket));
  const [message] = await company.admin.messages(ticket);
  const number = app.meta.createNumber();
  number.addTemplate({
    name: 'aviso',
    language: 'pt_BR',
    status: 'APPROVED',
    category: 'UTILITY',
    components: [{ type: 'BODY', text: label }],
  });
  const cloud = await company.addCloud({ number });
  await number.post(
    app.url,
    number.customer({ name: `${label} 2`, phone: '5511990000001' }).message({ type: label }),
  );
  const { templates } = await ok(company.admin.post(`/channels/${cloud.id}/templates/sync`));
  const { payloads } = await ok(company.admin.get(`/channels/${cloud.id}/parked`));
  const { admin } = company;
  const made = async (path, body) => (await ok(admin.post(path, body))).id;
  const tag = await made('/tags', { name: label });
  await ok(admin.put(`/contacts/${ticket.contactId}/tags`, { tagIds: [tag] }));
  const records = {
    ...(await furnishStaff(company, label)),
    ...(await furnishInvoices(app, company, label)),
    tag,
    closingReason: await made('/closing-reasons', { name: label }),
    farewell: await made('/farewells', { messageType: label, message: label, showForAll: true }),
    quickMessage: await made('/quick-messages', {
      key: 'oi',
      message: label,
      availableToAll: true,
    }),
    holiday: await made('/holidays', { name: label, date: '29/02', year: 2096 }),
    note: await made(`/tickets/${ticket.id}/notes`, { body: label, mentionIds: [admin.id] }),
    schedule: await made('/schedule', {
      contactId: ticket.contactId,
      whatsappId: channel.id,
      body: label,
      sendAt: '2099-01-01T12:00:00Z',
    }),
    outage: await made('/outages', { title: label, message: label }),
    template: templates[0].id,
    parked: payloads[0].id,
    queue: queue.id,
    user: user.id,
    channel: channel.id,
    contact: ticket.contactId,
    ticket: ticket.id,
    message: message.id,
  };
  for (const more of [
    furnishContacts,
    furnishCampaigns,
    furnishFlows,
    furnishIntegrations,
    furnishVoice,
  ])
    Object.assign(records, await more(company, label, records));
  return records;
}

const variantsOf = (schema) => schema?.oneOf ?? schema?.anyOf ?? [schema ?? {}];
const kindOf = (schema) => schema['x-record'] ?? schema.items?.['x-record'];

/** A valid value for a field that a route insists on. */
function sample(schema, own) {
  if (kindOf(schema)) return schema.type === 'array' ? [own[kindOf(schema)]] : own[kindOf(schema)];
  if (schema.enum) return schema.enum[0];
  if (schema.items?.enum) return [schema.items.enum[0]];
  if (schema.format === 'email') return uniqueEmail('novo');
  return schema.example ?? (/number|integer/.test(schema.type) ? 1 : `Texto ${Math.random()}`);
}

/** One request for each place where a route takes an id, with everything else valid and the caller's own. */
function probesOf(path, method, { parameters, requestBody }) {
  const isForToken = path.startsWith('/v1/api/external/');
  return variantsOf(requestBody?.content['application/json'].schema).flatMap(
    ({ properties = {}, required = [] }) => {
      const fields = [
        ...parameters,
        ...Object.entries(properties).map(([name, schema]) => ({
          name,
          schema,
          in: 'body',
          required: required.includes(name),
        })),
      ];
      const untagged = fields.filter(
        ({ name, schema }) =>
          /(^id|Ids?)$/.test(name) && schema.type !== 'string' && !kindOf(schema),
      );
      expect(untagged, `${method} ${path} must take its ids through Id()`).toEqual([]);

      return fields
        .filter(({ schema }) => kindOf(schema))
        .map((target) => ({
          title: `${method} ${path} ${target.name}`,
          target,
          send(user, own, id) {
            const valueOf = (field) =>
              field !== target
                ? sample(field.schema, own)
                : field.schema.type === 'array'
                  ? [id]
                  : id;
            const needed = (field) =>
              field === target ||
              field.required ||
              field.name === 'body' ||
              (isForToken && field.name === 'contactId' && target.name !== 'ticketId') ||
              (field.name === 'status' &&
                field.in === 'body' &&
                !/^(queue|user)Id$/.test(target.name));
            const given = (place) =>
              Object.fromEntries(
                fields
                  .filter((field) => field.in === place && needed(field))
                  .map((field) => [field.name, valueOf(field)]),
              );
            const url = `${path.replace(/\{(\w+)\}/g, (_, name) => given('path')[name])}?${new URLSearchParams(given('query'))}`;
            return user.send(
              method,
              url,
              requestBody && given('body'),
              isForToken ? { authorization: `Bearer ${own.apiToken}` } : {},
            );
          },
        }));
    },
  );
}

async function rowsOf(tenantId) {
  const tables = app.runtime.tables.filter(
    ({ name, tenant }) => tenant && name !== 'channel_leases',
  );
  const read = ({ name, tenant, key = ['id'] }) =>
    app.db.all(
      sql`select * from ${new Sql(name)} where ${new Sql(tenant)} = ${tenantId} order by ${new Sql(key.join())}`,
    );
  return Object.fromEntries(
    await Promise.all(tables.map(async (table) => [table.name, await read(table)])),
  );
}

let aurora, ipe, own, foreign, operations;
beforeAll(async () => {
  // The main company's admin has the most rights of anyone, and still none over these records.
  [aurora, ipe] = [await app.company('Fibra Aurora'), await app.company(CANARY)];
  [own, foreign] = [await furnish(aurora, 'Nosso'), await furnish(ipe, CANARY)];
  const { paths } = await ok(app.anonymous.get('/openapi.json'));
  operations = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => [path, method.toUpperCase(), operation]),
  );
});

test("on every route, another company's id answers exactly as a missing one, and changes nothing", async () => {
  // The platform's admin reaches every company there, and no other admin gets in at all.
  const probes = operations
    .filter(([path]) => !PLATFORM.test(path))
    .flatMap((operation) => probesOf(...operation));
  expect(probes.length).toBeGreaterThan(40);
  // Counts the tickets now, which a sweep would otherwise do in the middle of the probes.
  await ok(ipe.admin.get('/dashboard'));
  const before = await rowsOf(ipe.id);

  for (const { title, target, send } of probes) {
    const id = foreign[kindOf(target.schema)];
    expect(id, `furnish() must make a ${kindOf(target.schema)}`).toBeDefined();
    const [theirs, missing] = [
      await send(aurora.admin, own, id),
      await send(aurora.admin, own, MISSING),
    ];
    // A filter by an unknown id finds nothing; anywhere else the id is refused.
    expect(theirs.status, `${title}: ${JSON.stringify(theirs.body)}`).toBe(
      target.in === 'query' ? 200 : 404,
    );
    expect(theirs.body, title).toEqual(missing.body);
  }
  expect(await rowsOf(ipe.id)).toEqual(before);
});

test("no list shows another company's records, whatever tenant the request claims", async () => {
  const lists = operations.filter(
    ([path, method]) =>
      method === 'GET' && !PLATFORM.test(path) && !/\{|^\/(webhooks|metrics)/.test(path),
  );
  let seen = '';
  for (const [path] of lists) {
    for (const query of [`tenantId=${ipe.id}&after=0`, 'searchParam=canario'])
      seen += JSON.stringify(await ok(aurora.admin.get(`${path}?${query}&q=canario`)));
  }
  expect(seen).toContain('Nosso');
  expect(seen).not.toContain(CANARY);
});

test('two companies can use the same names, and each keeps its own copy of one group message', async () => {
  const companies = [await app.company(), await app.company('Rede Ipê')];
  for (const company of companies) {
    const { bot } = await company.addTelegram({ name: 'Suporte' });
    bot.group({ title: 'Condomínio', id: -4_000_000_001 }).say({ message_id: 42, text: 'bom dia' });
  }
  const copies = await Promise.all(
    companies.map(async ({ admin }) => admin.messages(await admin.ticketOf('Condomínio'))),
  );
  expect(copies).toMatchObject([[{ body: 'bom dia' }], [{ body: 'bom dia' }]]);
  expect(copies[0][0].id).not.toBe(copies[1][0].id);
  expect(
    (await companies[0].admin.post('/channels', { type: 'webchat', name: 'Suporte' })).body.error,
  ).toBe('ERR_CHANNEL_NAME_EXISTS');
});
