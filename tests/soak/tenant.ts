import { form, ok } from '../support/client.ts';
import { Company, PASSWORD, Staff, uniqueEmail } from '../support/company.ts';
import { eventually } from '../support/eventually.ts';
import { asks, graphOf, otherwise, publish, says, to } from '../support/flows.ts';
import { addCloudWith, draftCampaign } from '../support/outreach.ts';

export const QUESTION = 'Qual é o pedido?';

async function found(site, index, main) {
  if (!main)
    return new Company(
      site,
      await Staff.logIn(site, (await site.servers[0].company()).admin.email),
    );
  const email = uniqueEmail('admin');
  const fields = { name: `Empresa ${index}`, adminName: 'Admin', email, password: PASSWORD };
  await ok(main.admin.post('/admin/tenants', fields));
  return new Company(site, await Staff.logIn(site, email));
}

/** A company with Telegram, web chat and two official numbers: one for agents and a campaign, one for a bot. */
export async function furnish(site, index, recipients, main?) {
  const company = await found(site, index, main);
  const { admin } = company;
  const [cloud, botLine, telegram, webchat] = await Promise.all([
    addCloudWith(company),
    company.addCloud(),
    company.addTelegram(),
    company.addWebchat(),
  ]);
  const graph = graphOf({
    ask: [[], asks(QUESTION, 'pedido'), otherwise(to.step('thank'))],
    thank: [[says('Recebi {{pedido}}')], null, otherwise(to.close)],
  });
  await publish(admin, graph, { whatsappIds: [botLine.id] });

  // Every company has the same recipients, as it has the same customers: only the company tells them apart.
  const phones = Array.from({ length: recipients }, (_, place) => `55319870${10_000 + place}`);
  const content = ['nome;telefone', ...phones.map((phone) => `E${index}R${phone};${phone}`)].join(
    '\n',
  );
  const upload = await ok(
    admin.post('/contacts/import', form({}, { name: 'clientes.csv', content })),
  );
  await eventually(
    async () => (await ok(admin.get(`/contacts/imports/${upload.id}`))).status === 'done',
  );
  const clock = { now: Date.now };
  const campaign = await draftCampaign({ admin, site: { clock } }, cloud, []);
  await ok(campaign.act('contacts', { filter: {} }));
  await ok(campaign.act('schedule', {}));

  return { id: company.id, company, admin, cloud, botLine, telegram, webchat, phones };
}
