import { Dice } from '../../appliance/desk/demo/dice.ts';
import { firstNames, surnames } from '../../appliance/desk/demo/words.ts';
import { ok } from '../support/client.ts';
import { daysAgo, send } from './load.ts';

const COMMON_WORDS = [
  'boleto',
  'internet',
  'plano',
  'técnico',
  'senha',
  'hoje',
  'obrigado',
  'roteador',
];
const RARE_WORDS = Array.from({ length: 100 }, (_, index) => `pedido${7000 + index}x`);
const LISTS = ['status=open', 'status=pending', 'status=open&status=pending', 'status=closed'];
const REGULARS = 500;
const EVERY_STATUS = 'status=open&status=pending&status=closed';

/** Webhooks of an official WhatsApp number. One in twenty is from a new customer, and the rest from the latest 500. */
export async function customersOf({ server, company }, dice = new Dice(Date.now() % 1e9)) {
  const [queue] = (await ok(company.admin.get('/queues'))).queues;
  const { number } = await company.addCloud({ queueId: queue.id });
  const known = [];
  function write(text) {
    const isNew = known.length < REGULARS || dice.chance(5);
    if (isNew)
      known.push(number.customer({ name: `${dice.pick(firstNames)} ${dice.pick(surnames)}` }));
    const writer = known.at(isNew ? -1 : -1 - dice.below(REGULARS));
    const body = JSON.stringify(number.webhook(writer.message(text)));
    const headers = {
      'content-type': 'application/json',
      'x-hub-signature-256': number.sign(body),
    };
    return send(`${server.url}/webhooks/meta`, headers, body);
  }
  while (known.length < REGULARS) await write('Olá!');
  return write;
}

/** Each row's work, and its target in percent of the floor. Every row first shows that it finds something. */
export async function rowsOf(site) {
  const { server, company, agents } = site;
  const { admin } = company;
  const dice = new Dice(11);
  const get = (user, path) => send(server.url + path, user.headers);
  const name = () =>
    encodeURIComponent(
      dice.pick([
        dice.pick(firstNames),
        dice.pick(surnames),
        `${dice.pick(firstNames)} ${dice.pick(surnames).slice(0, 4)}`,
      ]),
    );
  const list = () => `/tickets?${dice.pick(LISTS)}&pageNumber=${dice.chance(80) ? 1 : 2}`;

  const seen = [];
  for (const agent of agents)
    for (const { id } of await agent.tickets('status=open')) seen.push({ agent, id });
  const write = await customersOf(site);
  if ((await ok(admin.get(`/search/messages?q=${RARE_WORDS[0]}`))).messages.length === 0)
    for (const word of RARE_WORDS) await write(`Qual é a situação do ${word}?`);

  async function open() {
    const { agent, id } = dice.pick(seen);
    await get(agent, `/tickets/${id}`);
    return get(agent, `/messages/${id}`);
  }
  const search = (words) => () =>
    get(admin, `/search/messages?q=${encodeURIComponent(dice.pick(words))}`);
  function dashboard() {
    const back = dice.below(60);
    return get(admin, `/dashboard?startDate=${daysAgo(29 + back)}&endDate=${daysAgo(back)}`);
  }

  return [
    // First, so that the lists are measured after it.
    {
      name: 'intake',
      targets: [30, 20],
      work: () => write(`Bom dia, meu ${dice.pick(COMMON_WORDS)} de novo`),
    },
    {
      name: 'list-agent',
      targets: [40, 30],
      finds: 'tickets',
      work: () => get(dice.pick(agents), list()),
    },
    { name: 'list-admin', targets: [40, 30], finds: 'tickets', work: () => get(admin, list()) },
    { name: 'open', targets: [30, 25], finds: 'messages', work: open },
    {
      name: 'ticket-search',
      targets: [12, 12],
      finds: 'tickets',
      work: () => get(admin, `/tickets?${EVERY_STATUS}&searchParam=${name()}`),
    },
    { name: 'rare-word', targets: [30, 10], finds: 'messages', work: search(RARE_WORDS) },
    { name: 'common-word', targets: [30, 10], finds: 'messages', work: search(COMMON_WORDS) },
    {
      name: 'contact-search',
      targets: [20, 20],
      finds: 'contacts',
      work: () => get(admin, `/contacts?searchParam=${name()}`),
    },
    { name: 'dashboard', targets: [10, 10], work: dashboard },
  ];
}
