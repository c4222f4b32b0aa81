import { randomBytes } from 'node:crypto';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { inspect } from 'node:util';
import { describe, expect, test } from 'vitest';
import type { FileKind } from '../../../appliance/contract/messages.ts';
import { FileTooLarge } from '../../../appliance/providers/messaging/port.ts';
import type { Fault } from '../../doubles/telegram-bot.ts';
import { startTelegram } from '../../doubles/telegram.ts';
import { open, webhook } from './telegram-adapter.ts';

const MB = 1024 * 1024;
const { signal } = new AbortController();

const fileOf = (kind: FileKind, mimeType: string, bytes = randomBytes(64)) => ({
  kind,
  mimeType,
  name: 'Instalação nº 2',
  size: bytes.length,
  open: async () => Readable.from([bytes]),
});

describe('sending', () => {
  test('text goes as typed, quoting only a message of the same chat', async () => {
    const { bot, chat, send } = open();
    chat.say('oi');
    const body = '*R$ 5_0* <b>&';
    const sent = await send({ body, quotedProviderId: `${chat.id}:1` });
    await send({ quotedProviderId: '-400:1' });
    await send({ quotedProviderId: `${chat.id}:999` });

    expect(sent).toEqual({ providerId: `${chat.id}:2` });
    expect(bot.sent.map((each) => each.reply_to)).toEqual([1, undefined, undefined]);
    expect(bot.sent[0]!.text).toBe(body);
    expect(bot.callsTo('sendMessage')[0]).not.toHaveProperty('parse_mode');
  });

  test('long labels that start alike come back whole and apart', async () => {
    const { bot, chat, provider, send } = open();
    const buttons = ['ção😀'.repeat(11) + ' um', 'ção😀'.repeat(11) + ' dois'];
    await send({ buttons });
    const taps = buttons.flatMap((label) => provider.parse(chat.tap(bot.sent[0]!, label)));
    expect(taps).toMatchObject(buttons.map((body) => ({ kind: 'text', body })));
  });

  test.for<[FileKind, string, string]>([
    ['image', 'image/jpeg', 'sendPhoto'],
    ['image', 'image/gif', 'sendAnimation'],
    ['image', 'image/avif', 'sendDocument'],
    ['sticker', 'image/webp', 'sendSticker'],
    ['video', 'video/mp4', 'sendVideo'],
    ['video', 'video/webm', 'sendDocument'],
    ['audio', 'audio/mpeg', 'sendAudio'],
    ['audio', 'audio/wav', 'sendDocument'],
    ['voice', 'audio/ogg; codecs=opus', 'sendVoice'],
    ['voice', 'audio/mp4', 'sendVoice'],
    ['document', 'image/png', 'sendDocument'],
  ])('%s as %s goes by %s', async ([kind, mimeType, method]) => {
    const { bot, send } = open();
    const bytes = randomBytes(64);
    await send({ body: '', file: fileOf(kind, mimeType, bytes) });
    expect(bot.sent).toMatchObject([{ method, file: { name: 'Instalação nº 2', bytes } }]);
  });

  test('a photo that is too heavy, or is refused, goes as a document', async () => {
    const { bot, send } = open();
    await send({ file: fileOf('image', 'image/png', Buffer.alloc(10 * MB + 1)) });
    expect(bot.callsTo('sendPhoto')).toHaveLength(0);

    bot.fail('sendPhoto', { status: 400, description: 'Bad Request: PHOTO_INVALID_DIMENSIONS' });
    await send({ file: fileOf('image', 'image/png') });
    expect(
      bot.sent.map(({ method, caption, file }) => [method, caption, file!.bytes.length]),
    ).toEqual([
      ['sendDocument', 'Olá', 10 * MB + 1],
      ['sendDocument', 'Olá', 64],
    ]);
  });

  test('a group that became a supergroup gets the message there, once', async () => {
    const { bot, send } = open();
    const group = bot.group({ title: 'Obra' });
    const { id } = group.upgrade({ quietly: true });
    const sent = await send({ address: String(group.id), file: fileOf('image', 'image/png') });
    expect(sent).toEqual({ providerId: `${id}:1`, movedTo: String(id) });
    expect(bot.sent).toMatchObject([{ method: 'sendPhoto', chat_id: id }]);
  });

  test.for<[Fault, string, string]>([
    [{ status: 429, parameters: { retry_after: 7 } }, 'retry', 'rate-limited'],
    [{ status: 401 }, 'refused', 'credentials'],
    [{ status: 403, description: 'Forbidden: bot was blocked by the user' }, 'refused', 'blocked'],
    [
      { status: 403, description: 'Forbidden: user is deactivated' },
      'refused',
      'unknown-recipient',
    ],
    [{ status: 400, description: 'Bad Request: chat not found' }, 'refused', 'unknown-recipient'],
    [{ status: 413, html: true }, 'refused', 'too-large'],
    [{ status: 403, html: true }, 'refused', 'rejected'],
    [{ status: 502 }, 'unknown', 'no-answer'],
    [{ status: 502, html: true }, 'unknown', 'no-answer'],
    [{ status: 200, html: true }, 'unknown', 'no-answer'],
    [{ drop: 'before' }, 'unknown', 'no-answer'],
    [{ drop: 'after' }, 'unknown', 'no-answer'],
  ])('%j is %s (%s), after a single request', async ([fault, outcome, reason]) => {
    const { bot, send } = open();
    bot.fail('sendMessage', fault);
    bot.fail('sendPhoto', fault);
    const expected = {
      outcome,
      failure: { reason },
      ...(outcome === 'retry' && { retryAfter: 7000 }),
    };
    await expect(send()).rejects.toMatchObject(expected);
    await expect(send({ file: fileOf('image', 'image/png') })).rejects.toMatchObject(expected);
    expect(bot.calls.map((call) => call.method)).toEqual(['sendMessage', 'sendPhoto']);
  });

  test('a timeout is a doubt', async () => {
    const { bot, send } = open({ waits: { call: 200 } });
    bot.fail('sendMessage', { hang: true });
    await expect(send()).rejects.toMatchObject({ outcome: 'unknown' });
  });

  test('a connection that was never made can be retried', async () => {
    const stopped = await startTelegram();
    await stopped.stop();
    const noName = Object.assign(new Error('getaddrinfo ENOTFOUND'), {
      code: 'ENOTFOUND',
      syscall: 'getaddrinfo',
    });
    const withoutDns = () => Promise.reject(new TypeError('fetch failed', { cause: noName }));

    for (const options of [{ baseUrl: stopped.url }, { fetch: withoutDns }]) {
      await expect(open(options).send()).rejects.toMatchObject({
        outcome: 'retry',
        failure: { reason: 'unreachable' },
      });
    }
  });

  test('a file that cannot be opened is never announced to Telegram', async () => {
    const { bot, send } = open();
    const file = { ...fileOf('image', 'image/png'), open: () => Promise.reject(new Error('gone')) };
    await expect(send({ file })).rejects.toMatchObject({ failure: { reason: 'file-missing' } });
    expect(bot.calls).toEqual([]);
  });
});

describe('changing a message', () => {
  test('each change is safe to repeat, and an edit keeps the buttons', async () => {
    const { bot, chat, client, send } = open();
    const buttons = ['Sim', 'Não'];
    const text = { ...(await send({ buttons })), hasFile: false, buttons };
    const photo = { ...(await send({ file: fileOf('image', 'image/png') })), hasFile: true };

    for (let turn = 0; turn < 2; turn++) {
      await client.edit(text, 'Bom dia');
      if (turn === 0) await client.edit(photo, 'A nota');
      await client.delete(photo);
    }
    expect(bot.sent).toMatchObject([
      {
        text: 'Bom dia',
        reply_markup: { inline_keyboard: [[{ text: 'Sim' }], [{ text: 'Não' }]] },
      },
      { caption: 'A nota', deleted: true },
    ]);

    await client.react(text, '❤️');
    expect(chat.reactions.get(1)).toBe('❤');
    await client.react(text, null);
    expect(chat.reactions.size).toBe(0);
  });

  test('every reaction that is offered is taken, and one that is not is refused', async () => {
    const { provider, client, send } = open();
    const target = { ...(await send()), hasFile: false };
    for (const emoji of provider.capabilities.reactions) await client.react(target, emoji);
    await expect(client.react(target, '😂')).rejects.toMatchObject({ outcome: 'refused' });
  });

  test('a change in doubt is retried, and a tap cannot be changed', async () => {
    const { bot, chat, client, send } = open();
    const target = { ...(await send()), hasFile: false };
    bot.fail('deleteMessage', { drop: 'after' });
    await expect(client.delete(target)).rejects.toMatchObject({ outcome: 'retry' });
    const tap = { providerId: `${chat.id}:tap-1`, hasFile: false };
    await expect(client.react(tap, '👍')).rejects.toMatchObject({ outcome: 'refused' });
  });
});

test('a download is tried once, and only a file over 20 MB is given up', async () => {
  const { bot, client } = open();
  const bytes = randomBytes(1000);
  const id = bot.addFile(bytes);
  bot.fail('file', { status: 503 });
  await expect(client.download(id, signal)).rejects.toThrow('503');
  expect(await buffer(await client.download(id, signal))).toEqual(bytes);

  const heavy = bot.addFile(Buffer.alloc(20 * MB + 1));
  await expect(client.download(heavy, signal)).rejects.toBeInstanceOf(FileTooLarge);
});

test('no error or log line holds the token, even when the cause quotes the URL', async () => {
  const quoting: typeof fetch = async (url, init) => {
    if ((url as string).endsWith('/getFile')) return fetch(url, init);
    throw new TypeError(`Failed to parse URL from ${url as string}`);
  };
  const { bot, client, logged, run, send } = open({ fetch: quoting, webhook });
  await client.acknowledge({ callback_query: { id: '1' } });
  const outcomes = await Promise.allSettled([
    run().ended,
    send(),
    client.delete({ providerId: '1:1', hasFile: false }),
    client.download(bot.addFile(Buffer.from('x')), signal),
    client.release(),
  ]);
  for (const outcome of [...outcomes, logged]) {
    const shown = inspect(outcome, { depth: null });
    expect(shown).toContain('[secret]');
    expect(shown).not.toContain(bot.token.split(':')[1]);
  }
});
