import { once } from 'node:events';
import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { defineJob, worker } from '../../appliance/platform/jobs/job.ts';
import { qrLines } from '../../cli/qr.ts';
import { FakeWhatsapp } from '../doubles/whatsapp.ts';
import { useAppliance } from '../support/appliance.ts';
import { ok, outcome } from '../support/client.ts';
import { PASSWORD, Staff, uniqueEmail } from '../support/company.ts';
import { freshEnvironment } from '../support/environment.ts';
import { eventually } from '../support/eventually.ts';
import { balcao, launch } from '../support/process.ts';

async function json(env, command, input?) {
  const { code, stdout } = await balcao(env, [...command.split(' '), '--json'], input);
  return { code, ...JSON.parse(stdout) };
}
const refused = (cause) => ({ code: 1, message: expect.stringContaining(cause) });
const finding = ({ findings }, check) => findings.find((one) => one.check === check);

describe('beside a running server', () => {
  const whatsapp = new FakeWhatsapp();
  const app = useAppliance({ providers: whatsapp.providers });
  const env = () => ({ ...app.env, BALCAO_PORT: new URL(app.url).port, BALCAO_LOG_LEVEL: 'warn' });
  const run = (command, input?) => json(env(), command, input);

  test('a company is listed, deactivated, activated, and deleted only when confirmed', async () => {
    await app.company();
    const { id, admin } = await app.company('Rede Ipê');
    expect(await run(`tenant suspend ${id}`)).toMatchObject({ code: 0, status: 'inactive' });
    expect(await outcome(admin.get('/tickets'))).toBe('401 ERR_TENANT_SUSPENDED');
    expect((await balcao(env(), ['tenant', 'list'])).stdout).toMatch(/\n2 +Rede Ipê +inactive /);
    expect(await run(`tenant resume ${id}`)).toMatchObject({ code: 0, status: 'active' });
    expect(await run(`tenant deactivate ${id}`)).toMatchObject({ code: 0, status: 'inactive' });
    await run(`tenant activate ${id}`);
    expect(await run(`tenant delete ${id}`)).toMatchObject(refused('--yes'));
    await ok(admin.get('/tickets'));
    expect(await run('tenant delete Ipê --yes')).toMatchObject(refused('must be an id'));
    expect(await run(`tenant delete ${id} --yes`)).toEqual({ code: 0, id, name: 'Rede Ipê' });
    expect(await app.operator.tenants.list()).toHaveLength(1);
  });

  test('a user is created with a link, and given a password that ends their sessions', async () => {
    const { id } = await app.company();
    const email = uniqueEmail('bia');
    const made = await run(
      `user create --tenant ${id} --name Bia --email ${email} --profile admin`,
    );
    expect(made).toMatchObject({ tenantId: id, profile: 'admin' });
    expect(made.setupLink.url).toContain(`${app.url}/#/`);
    const reset = (password) => run(`user reset-password ${email} --password-stdin`, password);
    expect(await reset('curta')).toMatchObject(refused('password'));
    await reset(`${PASSWORD}\n`);
    const bia = await Staff.logIn(app, email);
    await reset('Outra-senha-9');
    expect((await bia.get('/tickets')).status).toBe(401);
    expect((await run(`user list --tenant ${id}`)).users.map(({ name }) => name)).toEqual([
      'Admin',
      'Bia',
    ]);
    expect(await run('user reset-two-factor nobody@example.com')).toMatchObject({
      code: 1,
      error: 'ERR_NO_USER_FOUND',
    });
  });

  test('a phone is paired from the terminal, and no list shows its code', async () => {
    const company = await app.company();
    const { id } = await ok(company.admin.post('/channels', { type: 'whatsapp', name: 'Loja' }));
    const qr = await eventually(async () => (await company.channel({ id })).qrcode);
    const listed = await run(`channel list --tenant ${company.id}`);
    expect(listed.channels).toMatchObject([{ id, status: 'pairing' }]);
    expect(JSON.stringify(listed)).not.toContain(qr);

    const { output, ended } = launch(env(), ['channel', 'pair', String(id)]);
    await expect.poll(() => output.stdout).toContain(qrLines(qr).join('\n'));
    const phone = whatsapp.createPhone();
    phone.scan(qr);
    expect(await ended).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('Loja is connected'),
    });

    await run(`channel restart ${id}`);
    await expect.poll(() => phone.connections).toBe(2);
    const webchat = await company.addWebchat();
    expect(await run(`channel pair ${webchat.id}`)).toMatchObject(refused('no QR code'));
  });

  test('the doctor names the fix for a failed job, and the fix works', async () => {
    const flaky = defineJob('flaky', { attempts: 1 });
    let runs = 0;
    async function failOnce() {
      if (++runs === 1) throw new Error('sem \x1b[2Jsorte');
    }
    await app.restart({
      providers: whatsapp.providers,
      features: () => [{ workers: [worker(flaky, { run: failOnce })] }],
    });
    await app.db.write(async (tx) => tx.enqueue(flaky, {}));
    await expect.poll(() => app.operator.jobs.list()).toHaveLength(1);

    const examined = await run('doctor');
    expect(examined).toMatchObject({ code: 0, isHealthy: true });
    expect(finding(examined, 'server').level).toBe('ok');
    expect(finding(examined, 'jobs').fix).toContain('balcao jobs retry --all');
    expect((await balcao(env(), ['jobs', 'list'])).stdout).toContain('sem  [2Jsorte');
    expect(await run('jobs retry --all')).toEqual({ code: 0, retried: 1 });
    await expect.poll(() => runs).toBe(2);
    expect(await run('status')).toMatchObject({ code: 0, isRunning: true, jobs: { failed: 0 } });
  });
});

describe('with the server stopped', () => {
  test('settings are checked before they are saved, and secrets stay out of sight', async () => {
    const env = await freshEnvironment();
    const saved = () => JSON.parse(readFileSync(join(env.BALCAO_HOME, 'config.json'), 'utf8'));
    expect(await json(env, 'config set backup-at 03:30')).toMatchObject({
      value: '03:30',
      source: 'file',
    });
    expect(await json(env, 'config set backup-at 3h')).toMatchObject(refused('such as 03:00'));
    expect(await json(env, 'config set colour blue')).toMatchObject(
      refused('no setting BALCAO_COLOUR'),
    );
    expect(await json(env, 'config set database-url postgres://a:b@127.0.0.1/c')).toMatchObject(
      refused('--stdin'),
    );
    await json(env, 'config set backup-passphrase --stdin', 'bem guardada\n');
    expect(JSON.stringify(await json(env, 'config'))).not.toContain('guardada');
    await json(env, 'config unset BALCAO_BACKUP_AT');
    expect(saved()).toEqual({ BALCAO_BACKUP_PASSPHRASE: 'bem guardada' });
  });

  test('the doctor finds a taken port, a lost key and a bad setting', async () => {
    const squatter = createServer().listen(0, '127.0.0.1');
    await once(squatter, 'listening');
    const env = { ...(await freshEnvironment()), BALCAO_PORT: String(squatter.address().port) };
    expect(await json(env, 'status')).toMatchObject({ code: 3, isRunning: false });
    const examined = await json(env, 'doctor').finally(() => squatter.close());
    expect(examined.code).toBe(1);
    expect(finding(examined, 'server').fix).toContain('config set port');

    const home = env.BALCAO_HOME;
    writeFileSync(join(home, 'media'), '');
    renameSync(join(home, 'keys'), join(home, 'elsewhere'));
    expect((await json(env, 'doctor')).findings.at(-1)).toMatchObject({
      check: 'key',
      level: 'problem',
    });

    writeFileSync(join(home, 'config.json'), '{"BALCAO_BACKUP_KEEP": "muitos"}');
    expect((await json(env, 'doctor')).findings).toMatchObject([
      { message: expect.stringContaining('BALCAO_BACKUP_KEEP') },
    ]);
    expect(await json(env, 'config unset backup-keep')).toMatchObject({ code: 0, value: '7' });
  });
});
