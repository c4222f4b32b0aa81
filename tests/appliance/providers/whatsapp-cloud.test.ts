import { describe, expect, test } from 'vitest';
import { useAppliance } from '../../support/appliance.ts';
import { form, ok } from '../../support/client.ts';
import { pdf, png } from '../../support/samples.ts';

const app = useAppliance();

/** A connected number, and a customer who has written to it. */
async function scene(who = {}) {
  const company = await app.company();
  const channel = await company.addCloud();
  const { admin } = company;
  const { number } = channel;
  const marta = number.customer({ name: 'Marta', ...who });
  const post = async (...changes) => expect(await number.post(app.url, ...changes)).toBe(200);
  await post(marta.message({ id: 'wamid.FIRST', text: { body: 'Oi' } }));
  const ticket = await admin.ticketOf('Marta');

  const history = () => admin.messages(ticket);
  const eventually = ({ id }) =>
    expect.poll(async () => (await history()).find((message) => message.id === id));
  const reply = (draft, path = '/messages') => ok(admin.post(`${path}/${ticket.id}`, draft));
  /** Replies, and gives what Meta received. */
  async function deliver(draft, path?) {
    await eventually(await reply(draft, path)).toMatchObject({ status: 'sent' });
    return number.sent.at(-1);
  }
  return { company, admin, channel, number, marta, post, history, eventually, reply, deliver };
}

test('every kind of message is stored, and a file outlasts a failing download', async () => {
  const { company, admin, channel, number, marta, post, history, eventually } = await scene();
  expect(await company.channel(channel)).toMatchObject({ account: number.displayPhone });

  const file = (bytes, mime_type) => ({ id: number.addFile(bytes, mime_type), mime_type });
  const location = { latitude: -19.92, longitude: -43.94 };
  const huge = file(Buffer.from('video'), 'video/mp4');
  number.files.get(huge.id).size = 101 * 1024 * 1024;
  const item = { product_retailer_id: 'modem', quantity: 1, item_price: 80, currency: 'BRL' };
  number.fail('download', { status: 503, times: 2 });
  await post(
    ...[
      { image: { ...file(png(), 'image/png'), caption: 'Comprovante' } },
      { document: { ...file(pdf('nota'), 'application/pdf'), filename: 'Instalação nº 2.pdf' } },
      { video: huge },
      { audio: { ...file(Buffer.from('OggS'), 'audio/ogg; codecs=opus'), voice: true } },
      { sticker: file(png(1), 'image/webp') },
      { location },
      { contacts: [{ name: { formatted_name: 'Davi' }, phones: [{ wa_id: '5531988880143' }] }] },
      { order: { product_items: [item] } },
      { button: { text: 'Já paguei' }, context: { id: 'wamid.FIRST' } },
      { text: { body: 'Veja\0 isto' }, context: { frequently_forwarded: true } },
      { type: 'request_welcome' },
      { type: 'unsupported', errors: [{ code: 131051 }] },
    ].map((fields) => marta.message(fields)),
  );

  await expect
    .poll(history)
    .toMatchObject([
      { kind: 'text', body: 'Oi', fromMe: false },
      { kind: 'image', body: 'Comprovante' },
      { kind: 'document', mediaName: 'Instalação nº 2.pdf' },
      { kind: 'video', media: { state: 'too-large' } },
      { kind: 'voice' },
      { kind: 'sticker' },
      { kind: 'location', location },
      { kind: 'contact', card: { name: 'Davi', number: '5531988880143' } },
      { kind: 'text', body: '1 × modem (BRL 80.00)' },
      { kind: 'text', body: 'Já paguei', quoted: { body: 'Oi' } },
      { body: expect.stringContaining('isto'), forwarded: true },
      { kind: 'unsupported' },
    ]);
  const [, photo] = await history();
  await eventually(photo).toMatchObject({ media: { state: 'ready', mimeType: 'image/png' } });
  expect((await admin.get(`/media/${photo.id}`)).bytes).toEqual(png());
});

test('a customer with no phone is answered at their user id, and the receipt finds its message', async () => {
  const { marta, post, history, deliver } = await scene({ userId: 'BR.9000000000000001' });
  const [first] = await history();
  const sent = await deliver({ body: 'Bom dia', quotedId: first.id });
  expect(sent).toMatchObject({
    recipient: 'BR.9000000000000001',
    context: { message_id: 'wamid.FIRST' },
  });
  expect(sent).not.toHaveProperty('to');

  await post(marta.status(sent, 'read'));
  await expect.poll(history).toMatchObject([{}, { body: 'Bom dia', status: 'read' }]);
});

test('files go out whole, and one that WhatsApp cannot take fails with the reason', async () => {
  const { number, eventually, reply, deliver } = await scene();
  const { image } = await deliver(form({ body: 'O modem' }, { name: 'a.png', content: png() }));
  expect(image.caption).toBe('O modem');
  expect(number.files.get(image.id)).toEqual({ bytes: png(), mime: 'image/png' });

  const { document } = await deliver(form({}, { name: 'Fatura nº 2.pdf', content: pdf('2') }));
  expect(document.filename).toBe('Fatura nº 2.pdf');
  expect(number.files.get(document.id).bytes).toEqual(pdf('2'));

  const oldExcel = Buffer.from('d0cf11e0a1b11ae1'.padEnd(1024, '0'), 'hex');
  const sheet = await deliver(form({}, { name: 'Preços.XLS', content: oldExcel }));
  expect(number.files.get(sheet.document.id).mime).toBe('application/vnd.ms-excel');

  const zip = { name: 'fotos.zip', content: 'PK\x03\x04', type: 'application/zip' };
  await eventually(await reply(form({}, zip))).toMatchObject({
    status: 'error',
    failure: { reason: 'rejected', detail: expect.stringContaining('takes no files of type') },
  });
});

test('audio, buttons and long text are cut into messages that Meta takes', async () => {
  const { number, history, reply } = await scene();
  const song = { name: 'a.mp3', content: Buffer.from('fffb9000'.padEnd(834, '0'), 'hex') };
  await reply(form({ body: 'Ouça' }, song));
  await reply(
    form({ body: 'Gostou?', buttons: ['Sim', 'Não'] }, { name: 'a.png', content: png() }),
  );
  await reply({ body: 'palavra '.repeat(300), buttons: ['Li', 'Não li'] });

  await expect
    .poll(async () => new Set((await history()).map(({ status }) => status)))
    .toEqual(new Set(['received', 'sent']));
  const types = number.sent.map(({ type }) => type);
  expect(types).toEqual(expect.arrayContaining(['audio', 'image', 'text']));
  expect(types.filter((type) => type === 'interactive')).toHaveLength(2);
  expect(JSON.stringify(number.sent)).toContain('Ouça');
});

test.for([
  ['button', ['Manhã', 'Tarde']],
  ['list', ['Vendas', 'Segunda via do boleto do mês passado']],
])('a tap on a %s arrives as its label', async ([type, buttons]) => {
  const { marta, post, history, deliver } = await scene();
  const sent = await deliver({ body: 'Escolha', buttons });
  expect(sent.interactive.type).toBe(type);
  await post(marta.tap(sent, 1));
  await expect
    .poll(history)
    .toMatchObject([{}, { buttons }, { body: buttons[1], quoted: { body: 'Escolha' } }]);
});

test('reactions go both ways, and can be withdrawn', async () => {
  const { admin, number, marta, post, history, eventually } = await scene();
  const [first] = await history();
  await ok(admin.accept({ id: first.ticketId }));
  const reaction = (emoji) => ({ message_id: 'wamid.FIRST', emoji });

  await ok(admin.post(`/messages/reactions/${first.id}`, { emoji: '👍' }));
  await eventually(first).toMatchObject({ reactions: [{ emoji: '👍', fromMe: true }] });
  expect(number.sent).toMatchObject([{ reaction: reaction('👍') }]);

  await post(marta.status(number.sent[0], 'sent'), marta.message({ reaction: reaction('❤️') }));
  await ok(admin.post(`/messages/reactions/${first.id}`, { emoji: null }));
  await eventually(first).toMatchObject({ reactions: [{ emoji: '❤️', fromMe: false }] });
  await post(marta.message({ reaction: reaction('') }));
  await eventually(first).toMatchObject({ reactions: [] });

  await post(marta.echo({ reaction: reaction('🙏') }));
  await eventually(first).toMatchObject({ reactions: [{ emoji: '🙏', fromMe: true }] });
});

test('a template is synced, sent with its file and values, and follows its status', async () => {
  const { admin, channel, number, post, deliver } = await scene();
  const atMeta = number.addTemplate({
    name: 'aviso_fatura',
    components: [
      { type: 'HEADER', format: 'DOCUMENT' },
      { type: 'BODY', text: 'Olá {{nome}}' },
      { type: 'BUTTONS', buttons: [{ type: 'URL', text: 'Pagar', url: 'https://a.test/{{1}}' }] },
    ],
  });
  const path = `/channels/${channel.id}/templates`;
  const [template] = (await ok(admin.post(`${path}/sync`))).templates;
  expect(template).toMatchObject({ name: 'aviso_fatura', isUsable: true, headerFile: 'document' });

  const draft = { templateId: template.id, values: ['Marta\nQuintela', 'f42'] };
  const invoice = { name: 'fatura.pdf', content: pdf('42') };
  const sent = await deliver(form(draft, invoice), '/messages/template');
  expect(sent.template.components).toMatchObject([
    { parameters: [{ document: { filename: 'fatura.pdf' } }] },
    { parameters: [{ parameter_name: 'nome', text: 'Marta Quintela' }] },
    { index: '0', parameters: [{ text: 'f42' }] },
  ]);

  atMeta.status = 'PAUSED';
  await post(number.templateUpdate(atMeta));
  await expect
    .poll(async () => (await ok(admin.get(path))).templates)
    .toMatchObject([{ status: 'PAUSED', isUsable: false }]);
});

test('an unregistered number is flagged, and works again once registered with its PIN', async () => {
  const { company, admin, channel, number, reply, deliver } = await scene();
  const register = (pin) => admin.post(`/channels/${channel.id}/register`, { pin });
  number.pin = '246810';
  number.fail('messages', { code: 133010 });
  await reply({ body: 'Olá' });
  await expect.poll(() => company.channel(channel)).toMatchObject({ problem: 'restricted' });

  const refusal = await register('135791');
  expect(refusal.status).toBeGreaterThanOrEqual(400);
  expect(JSON.stringify(refusal.body)).toContain('The PIN is incorrect');
  await ok(register('246810'));
  expect(number.registrations).toBe(2);
  expect(await deliver({ body: 'Agora sim' })).toMatchObject({ text: { body: 'Agora sim' } });
  expect(app.logs.join()).not.toMatch(/\b(246810|135791)\b/);
});

describe('when Meta does not take a message', () => {
  test.for([130429, 131000])('%i is retried, and it arrives once', async (code) => {
    const { number, deliver } = await scene();
    number.fail('messages', { code });
    await deliver({ body: 'Olá' });
    expect(number.calls.filter((call) => call === 'messages')).toHaveLength(2);
    expect(number.sent).toHaveLength(1);
  });

  test.for([
    [131047, 'window-closed', null],
    [131026, 'unknown-recipient', null],
    [131030, 'rejected', null],
    [131050, 'blocked', null],
    [190, 'credentials', 'credentials'],
    [131031, 'restricted', 'restricted'],
  ])('%i fails it as %s, and the channel shows %s', async ([code, reason, problem]) => {
    const { company, channel, number, eventually, reply } = await scene();
    number.fail('messages', { code, details: `Token ${number.fields.accessToken}` });
    await eventually(await reply({ body: 'Olá' })).toMatchObject({
      status: 'error',
      failure: { reason, detail: expect.stringMatching(`#${code}.*Token \\[secret\\]`) },
    });
    await expect.poll(() => company.channel(channel)).toMatchObject({ problem });
    expect(app.logs.join()).not.toContain(number.fields.accessToken);
  });

  test('a refusal that comes later, as a status, shows its reason', async () => {
    const { marta, post, history, deliver } = await scene();
    await post(marta.status(await deliver({ body: 'Olá' }), 'failed', { code: 131026 }));
    await expect
      .poll(history)
      .toMatchObject([{}, { status: 'error', failure: { reason: 'unknown-recipient' } }]);
  });

  test('a lost answer leaves it unconfirmed and unrepeated, until a receipt settles it', async () => {
    const { number, marta, post, eventually, reply } = await scene();
    number.fail('messages', { drop: 'after' });
    const message = await reply({ body: 'Olá' });
    await eventually(message).toMatchObject({ status: 'unconfirmed' });

    await post(marta.status(number.sent[0], 'delivered'));
    await eventually(message).toMatchObject({ status: 'delivered', failure: null });
    expect(number.sent).toHaveLength(1);
  });
});
