import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { waveOf } from '../../appliance/voice/calls/wave.ts';
import { findChromium } from '../../scripts/system.mjs';
import { startWavoip } from '../doubles/wavoip.ts';
import { ok } from '../support/client.ts';
import { SIP_PASSWORD, startKamailio } from '../support/kamailio.ts';
import { startCarrier } from '../support/sip-peer.ts';
import { samplesOf, strengthOf, tone } from '../support/sound.ts';
import {
  addTrunk,
  answering,
  callingUntilHungUp,
  freeUdpPort,
  loggedCall,
  startSipp,
  startVoiceServers,
} from '../support/voice-servers.ts';
import { expect, expectAccessible, startServer, test as base } from './support/fixtures.ts';
import { act, button, field, fillIn, finish, pick } from './support/screens.ts';

/** What every browser's microphone says. */
const VOICE = 700;

const test = base.extend({
  launchOptions: [
    async ({}, use) => {
      const folder = mkdtempSync(join(tmpdir(), 'balcao-microphone-'));
      const chunks = [];
      // In bursts, since noise suppression takes a steady tone away.
      const bursts = () =>
        [0, 600, 1200].map((at) => ({
          at,
          samples: tone(VOICE, 8000).subarray(0, at < 1200 ? 2400 : 1),
        }));
      for await (const chunk of await waveOf(bursts)) chunks.push(chunk);
      writeFileSync(join(folder, 'voice.wav'), Buffer.concat(chunks));
      await use({
        executablePath: findChromium(),
        args: [
          '--disable-quic',
          '--use-fake-device-for-media-stream',
          '--use-fake-ui-for-media-stream',
          `--use-file-for-fake-audio-capture=${join(folder, 'voice.wav')}`,
          '--allow-loopback-in-peer-connection',
          '--disable-features=WebRtcHideLocalIpsWithMdns',
        ],
      });
      rmSync(folder, { recursive: true });
    },
    { scope: 'worker' },
  ],
  server: [
    async ({ database }, use) => {
      const [voice, wavoip] = await Promise.all([startVoiceServers(), startWavoip()]);
      const server = await startServer(database, { ...voice.env, BALCAO_WAVOIP_URL: wavoip.url });
      await use(Object.assign(server, { voice, wavoip }));
      await server.remove();
      await Promise.all([voice.stop(), wavoip.stop()]);
    },
    { scope: 'worker', timeout: 60_000 },
  ],
  /** Takes what must be stopped when the test ends. */
  kept: async ({}, use) => {
    const peers = [];
    await use((peer) => peers[peers.push(peer) - 1]);
    await Promise.all(peers.map((peer) => peer.stop()));
  },
});

const softphone = (page) => page.getByRole('region', { name: 'Telefone' });

/** Opens the app with an ear on whatever it plays, and waits until its softphone can call. */
async function openPhone(openWindow, user, path = '/#/atendimento') {
  const page = await openWindow({ as: user, ignoreHTTPSErrors: true });
  await page.addInitScript(() => {
    // oxlint-disable-next-line typescript/unbound-method -- it is called with its element
    const { play } = HTMLMediaElement.prototype;
    HTMLMediaElement.prototype.play = function () {
      window.played = this.srcObject ?? window.played;
      return play.call(this);
    };
  });
  await page.goto(path);
  await button(page, 'Telefone').click();
  await expect(button(softphone(page), 'Ligar')).toBeEnabled();
  return page;
}

/** The loudest pitch that the page plays within a second and a half, to the nearest hundred hertz. Zero for silence. */
const pitchIn = (page) =>
  page.evaluate(async () => {
    if (!window.played) return 0;
    const context = new AudioContext();
    const ear = new AnalyserNode(context, { fftSize: 4096, smoothingTimeConstant: 0 });
    context.createMediaStreamSource(window.played).connect(ear);
    const levels = new Float32Array(ear.frequencyBinCount);
    let loudest = { level: -60, bin: 0 };
    for (let look = 0; look < 30; look++) {
      await new Promise((resolve) => setTimeout(resolve, 50));
      ear.getFloatFrequencyData(levels);
      levels.forEach((level, bin) => level > loudest.level && (loudest = { level, bin }));
    }
    await context.close();
    return 100 * Math.round((loudest.bin * context.sampleRate) / ear.fftSize / 100);
  });

const expectPitch = (page, hertz) =>
  expect.poll(() => pitchIn(page), { timeout: 30_000 }).toBe(hertz);

test('calls from and to SIPp carry audio both ways, and are recorded and logged', async ({
  server,
  company,
  openWindow,
  kept,
  expectedErrors,
}) => {
  expectedErrors.push(/400.*call-lines/);
  const port = await freeUdpPort();
  kept(await startSipp(port, answering));
  const admin = await openWindow({ as: company.admin });
  await admin.goto('/#/telefonia');
  await button(admin, 'Nova linha').click();
  await fillIn(admin, {
    Nome: 'Central',
    Servidor: '127.0.0.1',
    Porta: String(port),
    'Número da linha': '1130001000',
  });
  await button(admin, 'Salvar').click();
  await expect(field(admin, 'Usuário SIP')).toHaveAccessibleDescription('Preencha este campo');
  await admin.getByRole('switch', { name: /^Registrar/ }).uncheck();
  await admin.getByRole('switch', { name: /^Gravar/ }).check();
  await expectAccessible(admin);
  await finish(admin, 'Salvar');
  await expect(admin.getByRole('row', { name: /Central/ })).toContainText('Conectada');
  await admin.close();

  const ana = await company.addUser('Ana');
  const cloud = await company.addCloud();
  const lia = cloud.number.customer({ name: 'Dona Lia', phone: '5511987650001' });
  await cloud.number.post(
    server.url,
    lia.message({ type: 'text', text: { body: 'Posso ligar?' } }),
  );
  await ok(ana.accept(await ana.ticketOf('Dona Lia')));
  const page = await openPhone(openWindow, ana, '/#/contatos');
  const phone = softphone(page);
  await button(phone, 'Fechar').click();

  // SIPp echoes what it gets, so hearing the microphone's pitch shows both directions.
  const caller = callingUntilHungUp('11987650001', '1130001000', server.voice.drachtio.sipPort);
  const sipp = kept(await startSipp(await freeUdpPort(), caller));
  await expect(phone).toContainText('Dona Lia');
  await expectAccessible(page);
  await button(phone, 'Atender').click();
  await expect(phone).toContainText('Em ligação');
  await expectPitch(page, VOICE);
  await phone.getByRole('link', { name: 'Abrir o atendimento' }).click();
  await expect(page.getByText('Posso ligar?').last()).toBeVisible();
  await button(phone, 'Mudo').click();
  await expectPitch(page, 0);
  await button(phone, 'Mudo').click();
  await button(phone, 'Microfone e alto-falante').click();
  await field(phone, 'Microfone').selectOption({ index: 1 });
  await expectPitch(page, VOICE);
  await expectAccessible(page);
  await button(phone, 'Desligar').click();
  expect(await sipp.ended, sipp.output).toBe(0);
  await expect(phone).toBeHidden();
  await expect(page.getByText(/^Ligação recebida · 0:\d\d$/)).toBeVisible();

  await button(page, 'Ligar').click();
  await expect(phone).toContainText('Em ligação');
  await expectPitch(page, VOICE);
  await button(phone, 'Desligar').click();
  const { recordingUrl } = await loggedCall(
    ana,
    (call) => call.direction === 'outgoing' && call.recordingUrl,
  );
  const wave = await (
    await fetch(server.url + recordingUrl, { headers: ana.headers })
  ).arrayBuffer();
  expect(strengthOf(VOICE, samplesOf(wave.slice(44)), 8000)).toBeGreaterThan(1000);

  await page.goto('/#/ligacoessip');
  await expect(
    page.getByRole('row', { name: /Dona Lia.*Recebida.*Atendida.*Ana.*Central/ }),
  ).toBeVisible();
  const player = page.getByRole('row', { name: /Dona Lia.*Feita.*Atendida/ }).locator('audio');
  await player.evaluate((audio) => audio.play());
  await expect.poll(() => player.evaluate((audio) => audio.currentTime)).toBeGreaterThan(0.3);
  await expectAccessible(page);
});

test('an agent holds, presses keys and transfers, and closing the tab hangs up', async ({
  server,
  company,
  openWindow,
  kept,
}) => {
  const carrier = kept(await startCarrier(server.voice.drachtio.sipPort));
  const keys = new Set();
  carrier.audio.on('message', (packet, { port }) => {
    if ((packet[1] & 0x7f) === 101) keys.add(packet[12]);
    else carrier.audio.send(packet, port, '127.0.0.1');
  });
  await addTrunk(company, carrier.port);
  const [ana, bia] = [await company.addUser('Ana'), await company.addUser('Bia')];
  const [page, other] = [await openPhone(openWindow, ana), await openPhone(openWindow, bia)];
  const phone = softphone(page);

  await field(phone, 'Número').fill('+1 202 555 0143');
  await button(phone, 'Ligar').click();
  await expect(phone).toContainText('Destino não permitido');
  await field(phone, 'Número').fill('(21) 3333-4444');
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  const far = await carrier.rung();
  await expect(phone).toContainText('Chamando…');
  far.reply(183, carrier.sdp);
  await expectPitch(page, VOICE);
  far.reply(200);
  await button(phone, 'Teclado').click();
  for (const key of ['5', '#']) await button(phone, key).click();
  await expect.poll(() => [...keys]).toEqual([5, 11]);
  await button(phone, 'Espera').click();
  await expect.poll(() => far.sdp).toContain('a=sendonly');
  await expectPitch(page, 0);
  await button(phone, 'Espera').click();
  await expectPitch(page, VOICE);

  await button(phone, 'Transferir').click();
  await field(phone, 'Transferir para').selectOption('Bia');
  await button(phone, 'Transferir a ligação').click();
  await expect(softphone(other)).toContainText('Transferida por Ana');
  await button(softphone(other), 'Atender').click();
  await expect(phone).toContainText('Transferida');
  await expectPitch(other, VOICE);
  await other.close();
  await far.reaches('ended');
  expect(await loggedCall(company.admin)).toMatchObject({
    outcome: 'completed',
    user: { name: 'Bia' },
  });
});

test('with their own SIP settings, two users call each other straight through Kamailio', async ({
  company,
  openWindow,
  kept,
}) => {
  const kamailio = kept(await startKamailio());
  const [ana, bia] = [await company.addUser('Ana'), await company.addUser('Bia')];
  const pbx = { server: '127.0.0.1', port: kamailio.wssPort, password: SIP_PASSWORD };
  await ok(company.admin.put(`/users/${bia.id}/phone`, { pbx: { ...pbx, user: '202' } }));
  const admin = await openWindow({ as: company.admin });
  await admin.goto('/#/usuarios');
  await act(admin, 'Ana', 'Ligações');
  await admin.getByRole('switch', { name: /^Usar um ramal/ }).check();
  await fillIn(admin, {
    Servidor: pbx.server,
    'Porta WSS': String(pbx.port),
    'Usuário SIP': '201',
    Senha: SIP_PASSWORD,
  });
  await finish(admin, 'Salvar');
  await admin.close();

  const [page, other] = [await openPhone(openWindow, ana), await openPhone(openWindow, bia)];
  for (const key of '202') await button(softphone(page), key).click();
  await button(softphone(page), 'Ligar').click();
  await expect(softphone(other)).toContainText('201');
  await other.keyboard.press('Alt+O');
  await Promise.all([expectPitch(page, VOICE), expectPitch(other, VOICE)]);
  await button(softphone(page), 'Desligar').click();
  await expect(softphone(other)).toContainText('Encerrada');
  expect(await loggedCall(ana)).toMatchObject({
    direction: 'outgoing',
    number: '202',
    outcome: 'completed',
  });
  expect(await loggedCall(bia)).toMatchObject({
    direction: 'incoming',
    number: '201',
    outcome: 'completed',
  });
});

test('a WhatsApp call carries audio both ways, and a missed one waits in the desk', async ({
  server,
  company,
  openWindow,
}) => {
  const device = server.wavoip.createDevice();
  const cloud = await company.addCloud();
  const admin = await openWindow({ as: company.admin });
  await admin.goto('/#/telefonia');
  await button(admin, 'Nova linha').click();
  await admin.getByText('WhatsApp (Wavoip)').click();
  await fillIn(admin, { Nome: 'Vendas', 'Token da Wavoip': device.token });
  await pick(admin, 'Canal de WhatsApp', cloud.name);
  await finish(admin, 'Salvar');
  await expect(admin.getByRole('row', { name: /Vendas/ })).toContainText('Conectada');
  await admin.close();

  const page = await openPhone(openWindow, await company.addUser('Ana'));
  const phone = softphone(page);
  const call = device.ring('5511987650002', 'Seu Zé');
  await button(phone, 'Atender').click();
  await expectPitch(page, device.hertz);
  await expect
    .poll(() => strengthOf(VOICE, samplesOf(Buffer.concat(call.heard)), 16_000))
    .toBeGreaterThan(1000);
  call.tell('ended');
  await expect(phone).toContainText('Encerrada');
  await expect(button(phone, 'Ligar')).toBeVisible();

  const missed = device.ring('5511987650002');
  await expect(phone).toContainText('Ligação chegando');
  missed.tell('unanswered');
  await phone.getByRole('tab', { name: 'Recentes' }).click();
  device.refusal = { code: 'busy', result: '' };
  await button(phone, 'Ligar para Seu Zé').first().click();
  await expect(phone).toContainText('Linha ocupada, tente mais tarde');
  await button(phone, 'Fechar').click();
  await page.getByRole('tab', { name: /^Pendentes/ }).click();
  await expect(page.getByRole('link', { name: /Seu Zé.*Ligação perdida/ })).toBeVisible();
});
