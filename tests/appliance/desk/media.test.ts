import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { useAppliance } from '../../support/appliance.ts';
import { form, ok, outcome } from '../../support/client.ts';
import { mp4Recording, oggNote, probe, video, webmRecording } from '../../support/recordings.ts';
import { pdf, png } from '../../support/samples.ts';

async function scene(app) {
  const company = await app.company();
  const { admin } = company;
  const channel = await company.addCloud();
  const { number } = channel;
  const customer = number.customer({ name: 'Marta' });
  await number.post(app.url, customer.message('oi'));
  const ticket = await admin.ticketOf('Marta');
  return {
    company,
    admin,
    channel,
    number,
    ticket,
    async receive(kind, bytes, mime_type) {
      await number.post(
        app.url,
        customer.message({ [kind]: { id: number.addFile(bytes, mime_type), mime_type } }),
      );
      return (
        await admin.messageWhere(ticket, ({ media }) => media?.size === bytes.length && media.url)
      ).media;
    },
    async send(fields, ...files) {
      const { id } = await ok(
        admin.post(`/messages/${ticket.id}`, form({ json: JSON.stringify(fields) }, ...files)),
      );
      return admin.messageWhere(
        ticket,
        (message) => message.id === id && message.status !== 'pending',
      );
    },
  };
}

describe('with ffmpeg', () => {
  const app = useAppliance();

  test.each([
    ['audio/webm', webmRecording],
    ['audio/mp4', mp4Recording],
  ])('a recording in %s goes as a voice note in mono Opus', async (type, record) => {
    const { number, send } = await scene(app);
    expect(
      await send({ isVoice: true }, { name: 'gravação', content: record(), type }),
    ).toMatchObject({ kind: 'voice', status: 'sent' });
    const [{ audio }] = number.sent;
    const { bytes, mime } = number.files.get(audio.id);
    expect([audio.voice, mime]).toEqual([true, expect.stringMatching(/^audio\/ogg/)]);
    expect(probe(bytes)).toEqual({ codec: 'opus', channels: 1, seconds: 3 });
  });

  test("a customer's Ogg note has a copy in AAC, served in ranges, and is kept as it came", async () => {
    const { admin, receive } = await scene(app);
    const note = oggNote();
    const media = await receive('audio', note, 'audio/ogg; codecs=opus');
    const [whole, part] = await Promise.all([
      admin.get(media.playableUrl),
      admin.get(media.playableUrl, { range: 'bytes=0-1' }),
    ]);
    expect(whole.headers.get('content-type')).toBe('audio/mp4');
    expect(probe(whole.bytes)).toMatchObject({ codec: 'aac', seconds: 3 });
    expect([part.status, part.headers.get('content-range')]).toEqual([
      206,
      `bytes 0-1/${whole.bytes.length}`,
    ]);
    expect((await admin.get(media.url)).bytes).toEqual(note);
  });

  test('pictures and videos have thumbnails, under the same visibility', async () => {
    const { company, admin, ticket, receive } = await scene(app);
    const sizeOf = async ({ thumbnailUrl }) =>
      sharp((await admin.get(thumbnailUrl)).bytes).metadata();
    const picture = await receive('image', png(1, 1280, 640), 'image/png');
    expect(await sizeOf(picture)).toMatchObject({ format: 'webp', width: 640, height: 320 });
    expect(await sizeOf(await receive('video', video(), 'video/mp4'))).toMatchObject({
      format: 'webp',
      width: 640,
    });
    await ok(admin.accept(ticket));
    expect(await outcome((await company.addUser('Caio')).get(picture.thumbnailUrl))).toBe(
      '404 ERR_NO_MESSAGE_FOUND',
    );
  });

  test('a picture that would have to be unpacked whole, and is huge, is not opened', async () => {
    const { admin, receive } = await scene(app);
    const create = { width: 5200, height: 5000, channels: 3, background: '#fff' };
    const huge = await sharp({ create })
      .toColourspace('b-w')
      .jpeg({ progressive: true })
      .toBuffer();
    const { thumbnailUrl } = await receive('image', huge, 'image/jpeg');
    expect((await admin.get(thumbnailUrl)).headers.get('content-type')).toBe('image/jpeg');
  });

  test('a damaged file is served as it is', async () => {
    const { admin, receive } = await scene(app);
    const cut = png(2).subarray(0, 60);
    expect(
      (await admin.get((await receive('image', cut, 'image/png')).thumbnailUrl)).bytes,
    ).toEqual(cut);
    const broken = await receive('video', video().subarray(0, 100), 'video/mp4');
    expect((await admin.get(broken.thumbnailUrl)).status).toBe(204);
  });

  describe('a carousel', () => {
    const cards = [
      { text: '300 Mega', buttons: ['Quero 300', 'Detalhes'] },
      { text: '600 Mega', buttons: ['Quero 600', 'Detalhes'] },
    ];
    const pictures = [1, 2].map((shade) => ({ name: `${shade}.png`, content: png(shade) }));

    test('keeps the picture of each card', async () => {
      const { admin, send } = await scene(app);
      const message = await send({ body: 'Planos', cards }, ...pictures);
      expect(message).toMatchObject({ kind: 'carousel', status: 'sent', cards });
      expect((await admin.get(message.cards[1].imageUrl)).bytes).toEqual(png(2));
    });

    test('goes as pictures with one numbered menu where the channel has none', async () => {
      const company = await app.company();
      const ticket = await company.openTicket(await company.addWebchat());
      const { rest, body } = await ok(
        company.admin.post(
          `/messages/${ticket.id}`,
          form({ json: JSON.stringify({ body: 'Planos', cards }) }, ...pictures),
        ),
      );
      expect([body, ...rest]).toMatchObject([
        'Planos',
        { kind: 'image', body: '300 Mega\n\n1. Quero 300\n2. Detalhes' },
        { kind: 'image', body: '600 Mega\n\n3. Quero 600\n4. Detalhes' },
      ]);
    });

    test('is refused without a picture for each card, or with cards that differ', async () => {
      const { send } = await scene(app);
      const body = 'Planos';
      await expect(
        send({ body, cards }, pictures[0], { name: 'a.pdf', content: pdf('a') }),
      ).rejects.toThrow('JPEG or PNG');
      await expect(
        send({ body, cards: [cards[0], { text: 'x', buttons: ['y'] }] }, ...pictures),
      ).rejects.toThrow('same number of buttons');
    });
  });
});

describe('without ffmpeg', () => {
  const app = useAppliance({ env: { BALCAO_FFMPEG: '/nonexistent/ffmpeg' } });

  test('a recording goes as the file that it is, and the admin is told until one is converted', async () => {
    const company = await app.company();
    const { admin } = company;
    const channel = await company.addTelegram();
    channel.bot.chatWith({ first_name: 'Marta' }).say('oi');
    const ticket = await admin.ticketOf('Marta');
    const record = () =>
      ok(
        admin.post(
          `/messages/${ticket.id}`,
          form({}, { name: 'nota.webm', content: webmRecording(), type: 'audio/webm' }),
        ),
      );

    await record();
    await expect.poll(() => channel.bot.sent).toMatchObject([{ method: 'sendDocument' }]);
    expect((await company.channel(channel)).warnings).toEqual(['no-ffmpeg']);

    await app.restart({ env: { BALCAO_FFMPEG: 'ffmpeg' } });
    await record();
    await expect.poll(() => channel.bot.sent[1]?.method).toBe('sendVoice');
    expect((await company.channel(channel)).warnings).toEqual([]);
  });
});
