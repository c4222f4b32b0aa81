import { truncateSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { defineJob, worker } from '../../appliance/platform/jobs/job.ts';
import { qrLines } from '../../cli/qr.ts';
import { speechIn } from '../../cli/screens/texts/speech.ts';
import { FakeWhatsapp } from '../doubles/whatsapp.ts';
import { useAppliance } from '../support/appliance.ts';
import { ok } from '../support/client.ts';
import { PASSWORD } from '../support/company.ts';
import { CLEAR, DOWN, END, ENTER, ESCAPE, openConsole, RIGHT, UP } from '../support/console.ts';
import { eventually } from '../support/eventually.ts';

const whatsapp = new FakeWhatsapp();
const fragile = defineJob('fragile', { attempts: 1 });
const mended = [];
let isBroken = true;
async function run({ n }) {
  if (isBroken) throw new Error(`falha ${n} \x1b[2J\x07${'muito longa '.repeat(20)}FIM`);
  mended.push(n);
}
const app = useAppliance({
  providers: whatsapp.providers,
  features: () => [{ workers: [worker(fragile, { run })] }],
});

// These follow one appliance, in order.
let main;
beforeAll(async () => (main = await app.company()));

test('with nothing to list, each screen says what comes next', async () => {
  const { press, shows } = await openConsole(app);
  await shows(/está no ar em http.*Último backup nenhum ainda/);
  await press(RIGHT, RIGHT);
  await shows('Nenhum canal ainda. Um administrador cria o primeiro');
  await press('4');
  await shows('Nenhum backup ainda. Aperte n');
  await press('5', 'l');
  await shows('No job has failed');
});

test('a company is created on a plan, deactivated, activated, and deleted only by its name', async () => {
  await ok(
    main.admin.post('/admin/plans', { name: 'Pro', maxUsers: 5, maxConnections: 2, value: 99 }),
  );
  const { press, shows, text } = await openConsole(app);
  await press('2');
  await shows('› Fibra Aurora ativa');
  expect(text()).not.toMatch(/desativar|excluir/);

  await press('n', `Ipê\rRui\r${main.admin.email}\r${PASSWORD}\r${PASSWORD}\r\r\r`, ENTER, RIGHT);
  await shows('Plano ‹ Pro ›');
  await press(ENTER);
  await shows(/› E-mail \S+ ✗ Este e-mail já está em uso/);
  await press(CLEAR, 'rui@example.com', UP, UP, UP, ENTER);
  await shows(/Ipê ativa Pro .*Empresa Ipê criada/);

  await press(DOWN, 's');
  await shows('Desativar Ipê?');
  await press(ENTER);
  await shows('› Ipê inativa');
  await press('r');
  await shows('› Ipê ativa');

  await press('x', 'Ipe', ENTER);
  await shows('✗ O nome não confere');
  expect(await app.operator.tenants.list()).toHaveLength(2);
  await press(CLEAR, 'Ipê', ENTER);
  await shows('Empresa Ipê excluída');
  expect(await app.operator.tenants.list()).toMatchObject([{ id: 1 }]);
});

test('a QR code is drawn whole or not at all, until the phone reads it', async () => {
  const channel = await ok(main.admin.post('/channels', { type: 'whatsapp', name: 'Loja' }));
  const first = await eventually(async () => (await main.channel(channel)).qrcode);
  const socket = whatsapp.sockets.find(({ qr }) => qr === first);
  const { press, shows, frame, resize } = await openConsole(app);
  await press('3');
  await shows('Loja Fibra Aurora WhatsApp aguarda o celular');
  await press(ENTER);

  // As long as WhatsApp's own.
  socket.update({ qr: (socket.qr = first.padEnd(270, 'aB3/')) });
  const code = qrLines(socket.qr);
  await shows(`precisa de ${code.length + 3} linhas e ${code[0].length} colunas`);
  await resize(80, code.length + 2);
  await shows(`esta janela tem ${code.length + 2} e 80`);
  expect(frame()).not.toMatch(/[▄▀█]/);
  await resize(80, code.length + 3);
  await expect
    .poll(() =>
      frame()
        .split('\n')
        .slice(1, -1)
        .map((line) => line.trim()),
    )
    .toEqual(code);

  const phone = whatsapp.createPhone();
  phone.scan(socket.qr);
  await shows(/WhatsApp conectado .*Canal Loja conectado/);
  await press('r');
  await shows('Pedimos ao servidor que reconecte Loja');
  await expect.poll(() => phone.connections).toBe(2);
});

test('a pairing code is shown where a QR code cannot be', async () => {
  await ok(
    main.admin.post('/channels', {
      type: 'whatsapp',
      name: 'Suporte',
      pairingNumber: '5541999990000',
    }),
  );
  const { press, shows } = await openConsole(app);
  await press('3');
  await shows('Suporte');
  await press(END, ENTER);
  await shows(/número de telefone e digite ABCD-?2345/);
  await press(ESCAPE);
  await shows('› Suporte');
});

test('a backup is made and verified, a cut one is found out, and restoring is explained', async () => {
  const { press, shows, frame } = await openConsole(app);
  await press('4', 'n');
  await shows(/manual .*✓ Backup feito.*v verificar/);
  await press('v');
  await shows('✓ O backup está íntegro');
  await press('r');
  await shows('balcao stop balcao backup restore');
  const [file] = frame()
    .replace(/\s/g, '')
    .match(/(?<=restore\\)\/.*\.tar/);
  truncateSync(file, 3000);
  await press(ESCAPE);
  await shows('v verificar');
  await press('v');
  await shows('✗ Este backup está danificado');
});

test('verifying an encrypted backup asks for its passphrase', async () => {
  app.clock.advance(60_000);
  await app.operator.backUp({ passphrase: 'abre-te sésamo', occasion: 'before-upgrade' });
  const { press, shows, text } = await openConsole(app);
  await press('4');
  await shows(/› [^›]* antes de atualizar [^›]* sim/);
  await press('v');
  await shows('Digite a senha com que este backup foi feito');
  await press('errada', ENTER);
  await shows('✗ A senha não abre este backup');
  expect(text()).not.toContain('errada');
  await press(CLEAR, 'abre-te sésamo', ENTER);
  await shows(/✓ O backup está íntegro.*v verificar/);
});

test('every screen fits in every language, with its keys, whatever a tenant has written', async () => {
  await app.company(`Padaria \x1b[2J ${'Pão Quente '.repeat(6)}`);
  await app.db.write(async (tx) => {
    for (let n = 0; n < 20; n++) tx.enqueue(fragile, { n });
  });
  await expect.poll(() => app.operator.jobs.list(), { interval: 200 }).toHaveLength(20);
  for (const language of ['pt', 'en', 'es']) {
    const { t } = speechIn(language);
    const { press, shows } = await openConsole(app, { language });
    await shows(t('service.stop.key'));
    async function reach(expected, ...keys) {
      await press(...keys);
      await shows(expected);
      await shows(new RegExp(`${t('keys.quit')}$`));
    }
    await reach('Padaria', '2');
    await reach(t('tenants.delete.key'), END);
    await reach(t('tenants.delete.warning'), 'x');
    await reach('Padaria', ESCAPE);
    await reach(t('company.problems.password', { least: 8 }), 'n', UP, ENTER);
    await reach('Padaria', ESCAPE);
    await reach(t('channels.statuses.pairing'), '3');
    await reach(t('backups.restore.key'), '4');
    await reach(t('jobs.retryAll'), '5');
    await reach(t('logs.following'), '6');
  }
});

test('failed jobs scroll, show their whole error, and are retried one or all', async () => {
  const { press, shows, text, resize } = await openConsole(app);
  await press('5');
  await shows('1 de 20');
  await press(END);
  await shows(/› [^›]*20 de 20/);
  await resize(120, 40);
  await expect.poll(() => text().match(/fragile/g)).toHaveLength(20);
  await press(ENTER);
  await shows(/Tentativas: 1\. falha \d+ \[2J muito .* FIM/);
  const n = Number(text().match(/falha (\d+)/)[1]);

  isBroken = false;
  await press('r');
  await shows('1 tarefa voltou para a fila');
  await expect.poll(() => mended).toEqual([n]);
  await press('a', ENTER);
  await shows(/Nenhuma tarefa falhou.*19 tarefas voltaram para a fila/);
  await expect.poll(() => mended).toHaveLength(20);
});

test('logs read as sentences, follow until the operator scrolls, and can show only problems', async () => {
  const { press, shows, text } = await openConsole(app);
  app.platform.log.warn({ channelId: 7, error: new Error('sem \x1b]0;x\x07rede') }, 'it failed');
  app.logs.push('\x1b[32mplain words\x1b[39m');
  await press('6');
  await shows('warn it failed: sem ]0;x rede › plain words Acompanhando');
  await press(UP);
  await shows('Em pausa');
  await press(ENTER);
  await shows('channelId: 7');
  await press(ESCAPE);
  await shows('Em pausa');
  app.platform.log.info('later on');
  await press(END);
  await shows(/› [\d/: ]+ info later on/);
  await press('p');
  await shows('p tudo');
  expect(text()).toContain('it failed');
  expect(text()).not.toContain('later on');
});
