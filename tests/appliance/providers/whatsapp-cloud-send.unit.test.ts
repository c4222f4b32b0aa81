import { describe, expect, test } from 'vitest';
import { startMeta } from '../../doubles/meta.ts';
import { cardsOf, fileOf, open } from './whatsapp-cloud-adapter.ts';

const MB = 1024 * 1024;

const ogg = (codec, channels) =>
  Buffer.concat([Buffer.from('OggS'.padEnd(28, '\0') + codec), Buffer.from([1, channels, 0, 0])]);

test('text goes to a phone with its plus, and to a user id as `recipient`', async () => {
  const { number, send } = open();
  const { providerId } = await send({ quotedProviderId: 'wamid.IN' });
  await send({ id: 8, address: 'BR.9000000000000001' });

  const common = { messaging_product: 'whatsapp', type: 'text' };
  const text = { body: 'Olá', preview_url: false };
  expect(number.sent).toEqual([
    {
      ...common,
      id: providerId,
      to: '+553188880142',
      text,
      context: { message_id: 'wamid.IN' },
      biz_opaque_callback_data: '7',
    },
    {
      ...common,
      id: expect.any(String),
      recipient: 'BR.9000000000000001',
      text,
      biz_opaque_callback_data: '8',
    },
  ]);
});

test.for([
  ['button', ['Manhã', 'Tarde', 'x'.repeat(20)]],
  ['list', ['1', '2', '3', '4']],
  ['list', ['Sim', 'Sim']],
  ['list', ['Sim', 'x'.repeat(21)]],
  ['list', ['😀'.repeat(30), 'Segunda via: boleto do mês passado', 'Segunda via: boleto do mês']],
])('a %s carries %j, and each tap brings back its whole label', async ([type, buttons]) => {
  const { number, provider, send } = open();
  await send({ buttons });
  const [sent] = number.sent;
  expect(sent.interactive).toMatchObject({ type, body: { text: 'Olá' } });
  expect(JSON.stringify(sent), 'half of an emoji').not.toMatch(/\\ud/);

  const taps = buttons.map((_, position) => number.customer().tap(sent, position));
  const items = provider.meta!.itemsOf(number.webhook(...taps));
  expect(items.flatMap(({ payload }) => provider.parse(payload))).toMatchObject(
    buttons.map((body) => ({ kind: 'text', body, quotedProviderId: sent.id })),
  );
});

describe('a file', () => {
  test.for([
    { kind: 'image', mime: 'image/png', size: 5 * MB, body: 'Veja', as: 'image' },
    { kind: 'image', mime: 'image/png', size: 5 * MB + 1, body: 'Veja', as: 'document' },
    { kind: 'image', mime: 'image/webp', as: 'document' },
    { kind: 'sticker', mime: 'image/webp', as: 'sticker' },
    { kind: 'sticker', mime: 'image/webp', body: 'Veja', as: 'document' },
    { kind: 'video', mime: 'video/mp4', body: 'Veja', as: 'video' },
    { kind: 'video', mime: 'video/mp4', size: 16 * MB + 1, as: 'document' },
    { kind: 'audio', mime: 'audio/x-m4a', as: 'audio' },
    { kind: 'document', mime: 'text/plain; charset=utf-8', body: 'Veja', as: 'document' },
  ])('of $mime, sized $size, goes as $as', async ({ kind, mime, size = 9, body = '', as }) => {
    const { number, send } = open();
    const bytes = Buffer.alloc(size, '\r\n--');
    const file = fileOf(kind, mime, bytes);
    await send({ body, file });

    expect(number.calls).toEqual(['media', 'messages']);
    const { id, ...rest } = number.sent[0][as];
    expect(rest).toEqual({
      caption: body || undefined,
      filename: as === 'document' ? file.name : undefined,
    });
    expect(number.files.get(id)!.bytes.equals(bytes)).toBe(true);
  });

  test('in Ogg is a voice note only when it is mono Opus', async () => {
    const { number, send } = open();
    for (const bytes of [ogg('OpusHead', 1), ogg('OpusHead', 2), ogg('\x01vorbis\0', 1)]) {
      await send({ body: '', file: fileOf('audio', 'audio/ogg; codecs=opus', bytes) });
    }
    expect(number.sent).toMatchObject([
      { audio: { voice: true } },
      { type: 'document' },
      { type: 'document' },
    ]);
  });

  test('that Meta refuses as a picture goes as a document', async () => {
    const { number, send } = open();
    number.fail('messages', { code: 131053 });
    await send({ file: fileOf('image', 'image/png') });
    expect(number.sent).toMatchObject([{ document: { caption: 'Olá' } }]);
  });

  test.for([
    ['rejected', fileOf('document', 'application/zip')],
    ['rejected', fileOf('audio', 'audio/webm')],
    ['file-missing', { ...fileOf('image', 'image/png'), open: () => Promise.reject(new Error()) }],
  ])('is refused as %s without a call', async ([reason, file]) => {
    const { number, send } = open();
    await expect(send({ file })).rejects.toMatchObject({ outcome: 'refused', failure: { reason } });
    expect(number.calls).toEqual([]);
  });

  test.for([
    [{ drop: 'after' }, 'retry', 'unreachable'],
    [{ hang: true }, 'retry', 'unreachable'],
    [{ status: 502 }, 'retry', 'unreachable'],
    [{ status: 413 }, 'refused', 'too-large'],
    [{ code: 131053 }, 'refused', 'rejected'],
  ])('whose upload meets %j is never in doubt', async ([fault, outcome, reason]) => {
    const { number, send } = open({ waits: fault.hang && { transfer: 200 } });
    number.fail('media', fault);
    await expect(send({ file: fileOf('image', 'image/png') })).rejects.toMatchObject({
      outcome,
      failure: { reason },
    });
    expect(number.sent).toEqual([]);
  });
});

test.for([
  ...[4, 80007, 130429, 131056].map((code) => [{ code }, 'retry', 'rate-limited']),
  ...[1, 2, 131000, 131016, 131057, 133004].map((code) => [{ code }, 'retry', 'unreachable']),
  ...[0, 3, 10, 190, 200, 299, 131005].map((code) => [{ code }, 'refused', 'credentials']),
  ...[368, 131031, 131042, 131045, 133010].map((code) => [{ code }, 'refused', 'restricted']),
  ...[100, 130497, 131030, 132001, 999].map((code) => [{ code }, 'refused', 'rejected']),
  [{ code: 131049 }, 'refused', 'rate-limited'],
  ...[131048, 131064].map((code) => [{ code }, 'refused', 'spam-limited']),
  [{ code: 131047 }, 'refused', 'window-closed'],
  [{ code: 131026 }, 'refused', 'unknown-recipient'],
  [{ code: 131050 }, 'refused', 'blocked'],
  [{ code: 999, status: 500 }, 'retry', 'unreachable'],
  [{ status: 429 }, 'retry', 'rate-limited'],
  [{ status: 403 }, 'refused', 'rejected'],
  [{ status: 502 }, 'unknown', 'no-answer'],
  [{ status: 200 }, 'unknown', 'no-answer'],
  [{ drop: 'before' }, 'unknown', 'no-answer'],
  [{ drop: 'after' }, 'unknown', 'no-answer'],
])('a send that meets %j is %s, as %s', async ([fault, outcome, reason]) => {
  const { number, send } = open();
  number.fail('messages', fault);
  await expect(send()).rejects.toMatchObject({ outcome, failure: { reason } });
  expect(number.calls).toEqual(['messages']);
});

test('a send with no answer in time is in doubt', async () => {
  const { number, send } = open({ waits: { call: 200 } });
  number.fail('messages', { hang: true });
  await expect(send()).rejects.toMatchObject({
    outcome: 'unknown',
    failure: { reason: 'no-answer', detail: 'Meta did not answer in time' },
  });
});

test('a send that never connected is retried', async () => {
  const gone = await startMeta();
  await gone.stop();
  await expect(open({ baseUrl: gone.url }).send()).rejects.toMatchObject({
    outcome: 'retry',
    failure: { reason: 'unreachable' },
  });
});

test('a token that Meta quotes back is left out of the failure', async () => {
  const error = await open({ fields: { accessToken: 'EAAmistyped' } })
    .send()
    .catch((thrown) => thrown);
  expect(error.failure.detail).toContain('Malformed access token [secret]');
  expect(error.stack).not.toContain('EAAmistyped');
});

test('a reaction is set, withdrawn, and safe to repeat', async () => {
  const { number, client } = open();
  const target = { address: '553188880142', providerId: 'wamid.IN', hasFile: false };
  await client.react(target, '👍');
  await client.react(target, null);
  expect(number.sent.map(({ reaction }) => reaction)).toEqual([
    { message_id: 'wamid.IN', emoji: '👍' },
    { message_id: 'wamid.IN', emoji: '' },
  ]);
  number.fail('messages', { drop: 'after' });
  await expect(client.react(target, '👍')).rejects.toMatchObject({ outcome: 'retry' });
});

test('a carousel has buttons or links, and at most three lines on a card', async () => {
  const { number, send } = open();
  const buttons = ['Quero', 'Detalhes'];
  const link = { label: 'Ver', url: 'https://example.com/planos' };
  await send({ cards: cardsOf({ buttons, text: 'a\nb\nc\nd' }, { buttons }) });
  await send({ cards: cardsOf({ link }, { link }) });

  const [tapped, linked] = number.sent.map(({ interactive }) => interactive);
  expect(tapped).toMatchObject({ type: 'carousel', body: { text: 'Olá' } });
  expect(tapped.action.cards[0]).toMatchObject({
    header: { image: { link: 'https://desk.example.com/files/signed' } },
    body: { text: 'a\nb\nc d' },
    action: { buttons: buttons.map((title) => ({ quick_reply: { title } })) },
  });
  expect(linked.action.cards[1].action.parameters).toEqual({ display_text: 'Ver', url: link.url });
});

test('a number whose account has another id is moved to it', async () => {
  const { number, send } = open();
  number.waIds.set('5531988880142', '553188880142');
  expect(await send({ address: '5531988880142' })).toMatchObject({ movedTo: '553188880142' });
  expect(await send({ address: '553188880142' })).not.toHaveProperty('movedTo');
  expect(await send({ address: 'BR.9000000000000001' })).not.toHaveProperty('movedTo');
});

test('marking a message read sends the customer nothing', async () => {
  const { number, client } = open();
  await client.markRead({ address: '553188880142', providerId: 'wamid.IN' });
  expect([number.seen, number.sent]).toEqual([['wamid.IN'], []]);
});
