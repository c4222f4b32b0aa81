import { expect, test } from 'vitest';
import {
  Books,
  CLEAR_PASSWORD,
  LINE,
  mountBilling,
  PDF,
  PIX,
  TOKEN,
} from '../../doubles/billing.ts';
import { ok, outcome } from '../../support/client.ts';
import { useServices, withIntegration } from '../../support/integrations.ts';

const app = useServices();
const CPF = '123.456.789-09';
const COPY = [
  'Fatura de R$ 99,90, com vencimento em 10/01/2020.',
  'Linha digitável do boleto:',
  LINE,
  'Pix copia e cola:',
  PIX,
];
const MORE = 'Posso ajudar em algo mais?';
const starting = (words) => expect.stringMatching(new RegExp(`^${words}`));

async function scene(type, fields = {}, books?) {
  const system = mountBilling(app.services, type, books);
  const made = await withIntegration(app, { ...system.fields, ...fields });
  async function arrive() {
    const customer = await made.arrive();
    expect(await customer.hear()).toMatchObject([{ body: starting('Para localizar') }]);
    return customer;
  }
  return { ...made, system, arrive };
}

test.each(['ixc', 'sgp', 'hubsoft', 'atlaz', 'receitanet', 'asaas'])(
  '%s sends the PDF, the line and the Pix code, unlocks if it can, and fails to the error queue',
  async (type) => {
    const { system, admin, errors, settings, saved, arrive } = await scene(type);
    const unlocks = 'unlock' in (await saved());
    expect(unlocks).toBe(!['receitanet', 'asaas'].includes(type));
    await ok(admin.post('/integrations/test', { settings }));
    const wrong = JSON.parse(JSON.stringify(settings).replace(TOKEN, 'errado'));
    expect(await outcome(admin.post('/integrations/test', { settings: wrong }))).toBe(
      '424 ERR_SERVICE_CREDENTIALS',
    );

    // Hubsoft's token has lapsed since the test.
    system.books.epoch = 2;
    const { ticket, ask, say, hear, released } = await arrive();
    expect(await ask('111.444.777-35')).toEqual([starting('Não encontrei')]);
    if (unlocks) await ask(`meu cpf é ${CPF}`);
    await say(unlocks ? '1' : CPF);
    const copy = await hear(6);
    expect(copy.map(({ body }) => body)).toEqual([...COPY, MORE]);
    expect(copy[0].mediaName).toBe('fatura-2020-01-10.pdf');
    expect((await app.anonymous.get(copy[0].media.url)).bytes).toEqual(PDF);
    if (unlocks) expect(await ask('Liberar acesso', 2)).toEqual([starting('Pronto'), MORE]);
    await ask('encerrar');
    expect([(await released()).status, system.books.unlocks]).toEqual(['closed', Number(unlocks)]);

    const unlucky = await arrive();
    system.fail({ status: 502 });
    await unlucky.say(CPF);
    expect([(await unlucky.released()).queueId, (await saved()).fault.problem]).toEqual([
      errors.id,
      'busy',
    ]);
    const shown = JSON.stringify([await admin.messages(ticket), await saved(), app.logs]);
    for (const secret of [CLEAR_PASSWORD, TOKEN]) expect(shown).not.toContain(secret);
  },
);

test('a CNPJ may have letters, the customer picks the contract and the invoice, and the unlock can come with the copy', async () => {
  const contracts = [
    { id: 7, plan: 'Loja', isBlocked: false },
    { id: 8, plan: 'Matriz', isBlocked: true },
  ];
  const invoices = [
    { id: 1, contract: 8, due: '2020-02-10', value: 1099.9 },
    { id: 2, contract: 8, due: '2020-01-10', value: 99.9 },
  ];
  const { system, arrive } = await scene(
    'ixc',
    { unlock: 'automatic' },
    new Books('12ABC34501DE35', contracts, invoices),
  );
  const { ask, say, hear } = await arrive();
  await say('12.abc.345/01de-35');
  expect(await hear()).toMatchObject([{ buttons: ['7 - Loja', '8 - Matriz'] }]);
  await ask('7 - Loja');
  expect(await ask('Liberar acesso', 2)).toEqual([
    starting('Este contrato não está bloqueado'),
    MORE,
  ]);
  expect(await ask('Segunda via', 2)).toEqual([starting('Não há faturas'), MORE]);

  await ask('12ABC34501DE35');
  await ask('2');
  await say('1');
  expect(await hear()).toMatchObject([
    { buttons: ['10/01/2020 R$ 99,90', '10/02/2020 R$ 1.099,90'] },
  ]);
  expect(await ask('1', 7)).toEqual([...COPY, starting('Pronto'), MORE]);
  expect(system.calls.filter(({ path }) => path.endsWith('get_pix'))).toMatchObject([
    { body: { id_areceber: '2' } },
  ]);
  expect(system.books.unlocks).toBe(1);
});

test('an unlock whose answer is lost is never repeated, and a refusal is told as one', async () => {
  const { system, people, arrive } = await scene('sgp');
  const [contract] = system.books.contracts;
  for (const [isBarred, drop, words, queueId] of [
    [true, false, 'Não foi possível'],
    [true, true, 'Não consegui confirmar', people.id],
    [false, true, 'Pronto'],
  ]) {
    contract.isBarred = isBarred;
    system.books.unlocks = 0;
    if (drop) system.fail({ path: 'liberacaopromessa', drop });
    const { ask, released } = await arrive();
    await ask(CPF);
    expect([await ask('2'), system.books.unlocks]).toEqual([[starting(words)], 1]);
    if (queueId) expect((await released()).queueId).toBe(queueId);
  }
});

test('a person is one word away, and comes after three misses or too many documents', async () => {
  const { system, admin, people, arrive } = await scene('sgp');
  const asking = await arrive();
  await asking.say('quero um atendente');
  expect((await asking.released()).queueId).toBe(people.id);

  const lost = await arrive();
  expect([await lost.ask('123.456.789-00'), await lost.ask('111.111.111-11')]).toEqual([
    [starting('Esse CPF')],
    [starting('Esse CPF')],
  ]);
  await lost.say('não sei');
  await lost.released();
  expect([(await admin.log(lost.ticket)).at(-1), system.calls]).toEqual(['retries-queue', []]);

  const curious = await arrive();
  for (let round = 0; round < 8; round++) await curious.ask(CPF);
  await curious.say(CPF);
  await curious.released();
  expect(system.calls).toHaveLength(8);
});

test("a tap on the menu is an answer, even if it is the queue's keyword or reads as a CNPJ", async () => {
  const contracts = [
    { id: 7, plan: 'Loja', isBlocked: false },
    { id: 1234, plan: 'Fibra Max 07', isBlocked: false },
  ];
  const { admin, bot, arrive } = await scene('ixc', {}, new Books('12345678909', contracts, []));
  await ok(admin.put(`/queues/${bot.id}`, { keywords: ['segunda via'] }));
  const { ask } = await arrive();
  await ask(CPF);
  expect(await ask('1234 - Fibra Max 07')).toEqual(['Como posso ajudar?']);
  expect(await ask('Segunda via', 2)).toEqual([starting('Não há faturas'), MORE]);
});
