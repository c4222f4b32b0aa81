import { expect, test } from 'vitest';
import { MINUTE, SECOND } from '../../../appliance/platform/clock.ts';
import { choice, mountTypebot, text } from '../../doubles/typebot.ts';
import { ok, outcome } from '../../support/client.ts';
import { useServices, withIntegration } from '../../support/integrations.ts';
import { png } from '../../support/samples.ts';

const app = useServices();
const TEXT = { type: 'text input' };

async function scene(flow, fields = {}, company?) {
  const typebot = mountTypebot(app.services, 'menu', flow);
  return {
    typebot,
    ...(await withIntegration(
      app,
      { type: 'typebot', url: typebot.url, slug: 'menu', ...fields },
      company,
    )),
  };
}

test('texts, pictures, waits and choices reach the customer, and the end of the flow reaches people', async () => {
  const files = app.services.mount('files', () => png());
  const { admin, people, settings, arrive } = await scene(
    function* ({ nome, firstMessage }) {
      const hello = text('Olá, ', { text: nome, bold: true }, `: ${firstMessage} `, {
        type: 'a',
        url: 'https://loja.example',
        children: [{ text: 'loja' }],
      });
      const pictures = [`${files.url}/a.png`, `${app.services.url}/gone.png`].map((url) => ({
        id: url,
        type: 'image',
        content: { url },
      }));
      const subject = yield {
        messages: [hello, ...pictures, text('Qual assunto?')],
        clientSideActions: [
          { type: 'wait', wait: { secondsToWaitFor: 40 }, lastBubbleBlockId: hello.id },
          { type: 'scriptToExecute', scriptToExecute: { content: 'exit()' } },
        ],
        input: choice('Financeiro', 'Suporte'),
      };
      yield { clientSideActions: [{ type: 'setVariable', expectsDedicatedReply: true }] };
      const day = yield {
        messages: [text(`${subject}, certo`)],
        input: choice('Seg', 'Ter', 'Qua', 'Qui'),
      };
      return { messages: [text(`Até ${day}`)] };
    },
    { unknownMessage: 'Não entendi, {{firstName}}', listTitle: 'Escolha o dia' },
  );
  await ok(admin.post('/integrations/test', { settings }));
  expect(
    await outcome(admin.post('/integrations/test', { settings: { ...settings, slug: 'outro' } })),
  ).toBe('424 ERR_SERVICE_NOT_FOUND');

  const { hear, ask, say, said, released } = await arrive('Oi', 'Ana');
  expect(await hear()).toMatchObject([{ body: 'Olá, Ana: Oi loja (https://loja.example)' }]);
  await say('alô?');
  await app.restart(app.options);
  expect(await said()).toHaveLength(1);
  app.clock.advance(40 * SECOND);
  expect(await hear(3)).toMatchObject([
    { kind: 'image' },
    { body: `${app.services.url}/gone.png` },
    { body: 'Qual assunto?', buttons: ['Financeiro', 'Suporte'] },
  ]);
  expect(await ask('3')).toEqual(['Não entendi, Ana']);
  expect(await ask('2', 2)).toEqual(['Suporte, certo', 'Escolha o dia']);
  expect(await ask('qua')).toEqual(['Até Qua']);
  expect((await released()).queueId).toBe(people.id);
});

test('its keywords restart and finish, and it starts over after expiry or a lost session', async () => {
  const { typebot, admin, arrive } = await scene(
    function* () {
      for (let step = 1; ; step++) yield { messages: [text(`Passo ${step}`)], input: TEXT };
    },
    {
      expiryMinutes: 5,
      restartKeyword: '#menu',
      restartMessage: 'Recomeçando',
      finishKeyword: 'sair',
    },
  );
  const { ticket, hear, ask, say, released } = await arrive();
  await hear();
  expect([await ask('a'), await ask('#menu', 2), await ask('b')]).toEqual([
    ['Passo 2'],
    ['Recomeçando', 'Passo 1'],
    ['Passo 2'],
  ]);
  typebot.forget();
  expect([await ask('c'), await ask('quero sair cedo')]).toEqual([['Passo 1'], ['Passo 2']]);
  app.clock.advance(6 * MINUTE);
  await admin.renew();
  expect(await ask('d')).toEqual(['Passo 1']);
  await say('Sair');
  expect([(await released()).status, (await admin.log(ticket)).at(-1)]).toEqual([
    'closed',
    'bot-closed',
  ]);
});

test("the flow's commands act on the company's own records, and a customer cannot give one", async () => {
  const [company, stranger] = [await app.company(), await app.company()];
  const made = async ({ admin }, path) => (await ok(admin.post(path, { name: 'Vendas' }))).id;
  const [tagId, crmId, queueId, foreignTag] = [
    await made(company, '/tags'),
    await made(company, '/lanes'),
    await made(company, '/queues'),
    await made(stranger, '/tags'),
  ];
  const { admin, arrive } = await scene(
    function* ({ firstMessage }) {
      const answer = yield {
        messages: [text(firstMessage), text(`#{"tagId":"${foreignTag}"}`), text('Cidade?')],
        input: TEXT,
      };
      yield {
        messages: [text(`#{"AddiInfo":[{"name":"Cidade","value":"${answer}"}]}`), text('Mais?')],
        input: TEXT,
      };
      return {
        messages: [
          text(`#{"tagId":"${tagId}","crmId":"${crmId}","queueId":"${queueId}"}`),
          text('Tarde demais'),
        ],
      };
    },
    {},
    company,
  );
  const { ticket, hear, ask, say, said, released } = await arrive('#{"closeTicket":true}');
  expect(await hear()).toMatchObject([{ body: 'Cidade?' }]);
  expect(await ask('x"}],"closeTicket":true,"y":[{"a":"\\')).toEqual(['Mais?']);
  await say('não');
  expect(await released()).toMatchObject({ status: 'pending', queueId });
  expect(await ok(admin.get(`/contacts/${ticket.contactId}`))).toMatchObject({
    tags: [{ id: tagId }],
    cards: [{ laneId: crmId }],
    extraInfo: [{ name: 'Cidade', value: 'x”}],”closeTicket”:true,”y”:[{”a”:”⧵' }],
  });
  expect(await said()).toHaveLength(2);
});

test('a payment step goes to people, and a failure or a loop to the error queue', async () => {
  const { typebot, people, errors, saved, arrive } = await scene(function* ({ firstMessage }) {
    if (firstMessage === 'pagar') yield { input: { type: 'payment input' } };
    for (;;)
      yield { clientSideActions: [{ type: 'listenForWebhook', expectsDedicatedReply: true }] };
  });
  expect((await (await arrive('pagar')).released()).queueId).toBe(people.id);
  expect((await (await arrive('girar')).released()).queueId).toBe(errors.id);
  typebot.fail({ status: 400, body: { message: 'Este bot está fechado' } });
  expect((await (await arrive()).released()).queueId).toBe(errors.id);
  expect((await saved()).fault).toMatchObject({
    problem: 'refused',
    detail: 'HTTP 400: Este bot está fechado',
  });
});
