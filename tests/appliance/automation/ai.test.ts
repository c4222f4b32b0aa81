import { describe, expect, test } from 'vitest';
import { AI_KEY, mountAi, mountElevenLabs, MP3 } from '../../doubles/ai.ts';
import { ok, outcome } from '../../support/client.ts';
import { eventually } from '../../support/eventually.ts';
import { held, useServices, withIntegration } from '../../support/integrations.ts';
import { freePort } from '../../support/postgres.ts';
import { oggNote } from '../../support/recordings.ts';

const app = useServices();
const account = { apiKey: AI_KEY, model: 'demo-model' };

async function scene(fields = {}, think?) {
  const type = fields.type ?? 'openai';
  const ai = mountAi(app.services, type.replace('-assistant', ''), think);
  return { ai, ...(await withIntegration(app, { type, ...account, ...fields })) };
}

test.each(['openai', 'openai-assistant', 'groq', 'grok', 'deepseek'])(
  '%s lists its models, answers with its prompt and a bounded history, and hands over by its own choice',
  async (type) => {
    const fields = {
      type,
      prompt: 'Atenda {{firstName}}',
      maxTokens: 300,
      maxMessages: 3,
      temperature: 0.2,
      model: 'demo-reasoner',
      transferMessage: 'Um momento',
    };
    const { admin, people, settings, integration, arrive } = await scene(
      fields,
      (lines, instructions) =>
        lines.at(-1).content === 'gente'
          ? { text: 'Claro', handsOver: true }
          : `<think>segredo</think>**${instructions}**: ${lines.map(({ role }) => role[0]).join('')}`,
    );
    expect(
      await ok(admin.post('/integrations/models', { type, integrationId: integration.id })),
    ).toEqual({ models: ['demo-model', 'demo-reasoner'] });
    await ok(admin.post('/integrations/test', { settings }));
    const refused = await admin.post('/integrations/test', {
      settings: { ...settings, apiKey: 'sk-errada-123' },
    });
    expect(refused.body.error).toBe('ERR_SERVICE_CREDENTIALS');
    expect(JSON.stringify(refused.body)).not.toContain('sk-errada');

    const { hear, ask, released } = await arrive('Oi', 'Marta Lima');
    expect(await hear()).toMatchObject([{ body: 'Atenda Marta: u' }]);
    expect([await ask('dois'), await ask('três')]).toEqual([
      ['Atenda Marta: uau'],
      ['Atenda Marta: uau'],
    ]);
    expect(await ask('gente', 2)).toEqual(['Claro', 'Um momento']);
    expect(await released()).toMatchObject({ status: 'pending', queueId: people.id });
  },
);

test('messages that come during a reply get one more, and a keyword reaches a person without the model', async () => {
  const { ai, people, arrive } = await scene({
    keywords: ['atendente'],
    noUsersMessage: 'Voltamos às 8h',
  });
  const slow = held(ai);
  const { say, hear, ask, released } = await arrive('um');
  await eventually(() => ai.calls.length === 1);
  await say('dois');
  await say('três');
  slow.release();
  expect(await hear(2)).toMatchObject([{ body: 'Resposta a um' }, { body: 'Resposta a três' }]);
  expect(ai.calls[1].body.messages.map(({ content }) => content)).toEqual([
    'um',
    'Resposta a um',
    'dois',
    'três',
  ]);
  expect(await ask('Quero um ATENDENTE!')).toEqual(['Voltamos às 8h']);
  expect([(await released()).queueId, ai.calls.length]).toEqual([people.id, 2]);
});

test('each failure sends the ticket to the error queue and tells the admin why, and a passing one is retried', async () => {
  let thought;
  const { ai, admin, errors, saved, arrive } = await scene({}, () => thought);
  const quota = { error: { message: `No credit for ${AI_KEY}`, code: 'insufficient_quota' } };
  for (const { problem, faults, reply } of [
    { problem: 'credit', faults: [{ status: 429, body: quota }] },
    { problem: 'busy', faults: [{ status: 502 }, { status: 503 }] },
    { problem: 'no-answer', faults: [{ drop: true }], reply: 'Oi' },
    { problem: 'unreadable', faults: [{ status: 200, body: '<html>' }] },
    { problem: 'unreadable', faults: [], reply: { text: '', finish: 'length' } },
  ]) {
    thought = reply;
    const before = ai.calls.length;
    ai.fail(...faults);
    const { ticket, said, released } = await arrive();
    expect((await released()).queueId).toBe(errors.id);
    expect([await said(), (await admin.log(ticket)).at(-1), (await saved()).fault.problem]).toEqual(
      [[], 'bot-failed', problem],
    );
    expect(ai.calls.length - before).toBe(faults.length || 1);
  }
  thought = 'Voltei';
  ai.fail({ status: 429 });
  expect(await (await arrive()).hear()).toMatchObject([{ body: 'Voltei' }]);
  expect((await saved()).fault).toBeNull();
  expect(app.logs.join()).not.toContain(AI_KEY);
});

test('trying an integration out says how its service failed', async () => {
  const { ai, admin, settings } = await scene();
  const tryOut = (fields = {}) =>
    admin.post('/integrations/test', { settings: { ...settings, ...fields } });
  for (const [fault, error, detail] of [
    [
      { status: 402, body: { error: { message: 'Insufficient Balance' } } },
      'ERR_SERVICE_CREDIT',
      'HTTP 402: Insufficient Balance',
    ],
    [
      { status: 400, body: { error: { message: 'Prompt too long' } } },
      'ERR_SERVICE_REFUSED',
      'HTTP 400: Prompt too long',
    ],
    [{ status: 200, body: '<html>' }, 'ERR_SERVICE_UNREADABLE', 'The answer is not JSON'],
    [{ drop: true }, 'ERR_SERVICE_NO_ANSWER', expect.any(String)],
  ]) {
    ai.fail(fault);
    expect(await tryOut()).toMatchObject({ status: 424, body: { error, details: { detail } } });
  }
  expect(await outcome(tryOut({ url: `http://127.0.0.1:${await freePort()}` }))).toBe(
    '424 ERR_SERVICE_UNREACHABLE',
  );
  await ok(tryOut());
});

test('a secret is never returned, and follows neither a new address nor a private one', async () => {
  const { ai, admin, integration, settings } = await scene();
  const { apiKey: _apiKey, ...rest } = settings;
  const change = (fields) => admin.put(`/integrations/${integration.id}`, { ...rest, ...fields });
  expect(await ok(change({ prompt: 'Novo' }))).toMatchObject({
    prompt: 'Novo',
    savedSecrets: ['apiKey'],
  });
  expect(JSON.stringify([integration, await ok(admin.get('/integrations'))])).not.toContain(AI_KEY);
  expect(await outcome(change({ type: 'groq' }))).toBe('400 ERR_SECRET_NEEDED');
  await admin.post('/integrations/models', {
    type: 'openai',
    url: ai.url,
    integrationId: integration.id,
  });
  expect(ai.calls.at(-1).headers.authorization).toBeUndefined();

  expect(await outcome(admin.post('/integrations', settings))).toBe(
    '409 ERR_INTEGRATION_NAME_EXISTS',
  );
  expect(await outcome(admin.post('/integrations', { ...settings, name: 'IA' }))).toBe(
    '400 ERR_INVALID_INPUT',
  );
  await app.restart({ env: { ...app.options.env, BALCAO_OUTBOUND_ALLOW: '' } });
  const calls = ai.calls.length;
  expect(
    await outcome(admin.post('/integrations/test', { settings: { ...settings, url: ai.url } })),
  ).toBe('400 ERR_OUTBOUND_REFUSED');
  expect(ai.calls).toHaveLength(calls);
  await ok(admin.post('/integrations/test', { settings }));
  await app.restart(app.options);
});

describe('voice', () => {
  const note = () => ({ name: 'nota.opus', content: oggNote() });

  test('a voice note is put into words for the agent, the search and the bot, which answers in kind', async () => {
    const eleven = mountElevenLabs(app.services);
    const groq = mountAi(app.services, 'groq');
    const { admin, channel, integration, saved, arrive } = await scene({
      responseFormat: 'mirror',
      voiceKey: AI_KEY,
      voice: 'v2',
    });
    const voices = (fields) => admin.post('/integrations/voices', fields);
    expect(
      (await ok(voices({ integrationId: integration.id }))).voices.map(({ name }) => name),
    ).toEqual(['Ana', 'Caio']);
    expect(await outcome(voices({ voiceKey: 'errada' }))).toBe('424 ERR_VOICES_UNAVAILABLE');
    const transcribe = (apiKey) =>
      admin.put(`/channels/${channel.id}/transcription`, { provider: 'groq', apiKey });
    expect(await outcome(transcribe('errada'))).toBe('424 ERR_SERVICE_CREDENTIALS');
    await ok(transcribe(AI_KEY));

    const { ticket, hear } = await arrive();
    expect(await hear()).toMatchObject([{ kind: 'text' }]);
    await ok(ticket.visitor.upload('', note()));
    const [spoken] = await hear();
    expect([spoken.kind, spoken.media.size]).toEqual(['voice', MP3.length]);
    expect((await admin.messages(ticket)).slice(2).map(({ transcript }) => transcript)).toEqual([
      'Minha internet caiu',
      'Resposta a Minha internet caiu',
    ]);
    expect(groq.calls.at(-1).body.model).toBe('whisper-large-v3-turbo');
    expect((await ok(admin.get('/search/messages?q=internet'))).messages).toHaveLength(1);

    eleven.fail({
      status: 401,
      body: { detail: { status: 'quota_exceeded', message: 'Used up' } },
    });
    await ok(ticket.visitor.upload('', note()));
    expect(await hear()).toMatchObject([{ body: 'Resposta a Minha internet caiu' }]);
    expect((await saved()).fault.problem).toBe('credit');
  });

  test('an OpenAI-compatible server speaks too', async () => {
    const { url } = mountAi(app.services, 'falante');
    const { arrive } = await scene({
      responseFormat: 'audio',
      voiceProvider: 'openai',
      voiceUrl: url,
      voiceKey: AI_KEY,
      voice: 'coral',
    });
    expect(await (await arrive()).hear()).toMatchObject([{ kind: 'voice' }]);
  });

  test('a channel transcribes what it downloads, replies if asked, and spares groups and flagged contacts', async () => {
    const openai = mountAi(app.services, 'openai');
    const company = await app.company();
    const { admin } = company;
    const { id, bot } = await company.addTelegram();
    const path = `/channels/${id}/transcription`;
    await ok(admin.put(path, { provider: 'openai', apiKey: AI_KEY, reply: true }));
    const speak = (chat) =>
      chat.say({ voice: { file_id: bot.addFile(oggNote()), mime_type: 'audio/ogg' } });
    const ready = (ticket, count) =>
      eventually(
        async () =>
          (await admin.messages(ticket)).filter(({ media }) => media?.state === 'ready').length ===
          count,
      );

    speak(bot.group({ title: 'Prédio' }));
    await ready(await admin.ticketOf('Prédio'), 1);
    const chat = bot.chatWith({ first_name: 'Iara' });
    speak(chat);
    const ticket = await admin.ticketOf('Iara');
    await admin.messageWhere(
      ticket,
      ({ body, quoted }) => body === '“Minha internet caiu”' && quoted,
    );

    openai.fail({
      status: 429,
      body: { error: { message: 'No credit', code: 'insufficient_quota' } },
    });
    speak(chat);
    await expect
      .poll(async () => (await ok(admin.get(path))).transcription.fault?.problem)
      .toBe('credit');
    await ok(admin.put(`/contacts/${ticket.contactId}`, { disableTranscription: true }));
    speak(chat);
    await ready(ticket, 3);
    await ok(admin.delete(path));
    expect(openai.calls.filter(({ path: called }) => called.includes('audio'))).toHaveLength(2);
  });
});

test('an agent has a text improved, and a conversation that they may read summarised or answered in draft', async () => {
  const { ai, company, admin, people, integration, settings } = await scene({
    prompt: 'Prazo de 3 dias',
  });
  const [bruna, caio] = [
    await company.addUser('Bruna', { queues: [people] }),
    await company.addUser('Caio'),
  ];
  const ticket = await company.openTicket(
    await company.addWebchat({ queueId: people.id }),
    'Marta',
    'Cadê o técnico?',
  );
  expect(await ok(bruna.post('/improvetext/messages', { text: 'vai amanha' }))).toEqual({
    text: 'Resposta a vai amanha',
  });
  expect(await ok(bruna.post(`/tickets/${ticket.id}/summary`))).toEqual({
    text: 'Resposta a Customer: Cadê o técnico?',
  });
  await ok(bruna.post(`/tickets/${ticket.id}/draft`));
  expect(ai.calls.at(-1).body.messages[0].content).toContain('Prazo de 3 dias');
  expect(await admin.bodies(ticket)).toEqual(['Cadê o técnico?']);

  const asked = Array.from({ length: 21 }, () =>
    outcome(caio.post('/improvetext/messages', { text: 'oi' })),
  );
  expect((await Promise.all(asked)).filter((each) => each !== '200')).toEqual([
    '429 ERR_RATE_LIMITED',
  ]);
  expect(await outcome(caio.post(`/tickets/${ticket.id}/summary`))).toBe('404 ERR_NO_TICKET_FOUND');
  await ok(admin.put(`/contacts/${ticket.contactId}`, { disableIntegrations: true }));
  expect(await outcome(bruna.post(`/tickets/${ticket.id}/draft`))).toBe(
    '409 ERR_INTEGRATIONS_DISABLED',
  );
  await ok(admin.put(`/integrations/${integration.id}`, { ...settings, assistsAgents: false }));
  expect(await ok(bruna.get('/assistant'))).toEqual({ isAvailable: false });
  expect(await outcome(bruna.post('/improvetext/messages', { text: 'oi' }))).toBe(
    '409 ERR_NO_ASSISTANT',
  );
});
