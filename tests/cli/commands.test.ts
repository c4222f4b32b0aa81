import { execFileSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { startTelegram } from '../doubles/telegram.ts';
import { ok } from '../support/client.ts';
import { Company, PASSWORD, Staff } from '../support/company.ts';
import { freshEnvironment } from '../support/environment.ts';
import { balcao, ServerProcess } from '../support/process.ts';

// These follow one installation from an empty folder, in order.
let server, main;
beforeAll(
  async () =>
    (server = new ServerProcess(await freshEnvironment({ empty: true }), await startTelegram())),
);
afterAll(() => server.stop().then(() => server.telegram.stop()));

async function json(command, input?, env = {}) {
  const { code, stdout } = await balcao(
    { ...server.env, ...env },
    [...command.split(' '), '--json'],
    input,
  );
  return { code, ...JSON.parse(stdout) };
}
const refused = (error, cause = '') => ({
  code: 1,
  error,
  message: expect.stringContaining(cause),
});
const SETUP = 'setup --yes --company Aurora --admin-email ana@example.com --password-stdin';
const CREATE = 'tenant create --name Ipê --admin-email rui@example.com --password-stdin';

test('the first start prints a one-time link, and keeps its data private', async () => {
  await server.start();
  expect(server.setupUrl).toMatch(new RegExp(`^${server.url}/#/setup\\?tokenSetup=[\\w-]{40,}$`));
  const home = server.env.BALCAO_HOME;
  for (const name of ['.', ...readdirSync(home)])
    expect(statSync(join(home, name)).mode & 0o077, name).toBe(0);
});

test('a mistake is named, with a failing exit code, and nothing is ever asked without a terminal', async () => {
  expect(await json('setup')).toMatchObject(refused('ERR_INVALID_INPUT', '--company is required'));
  expect(await json(SETUP, 'fraca')).toMatchObject(refused('ERR_INVALID_INPUT', 'password:'));
  expect(await json(`${SETUP} --time-zone Marte`, PASSWORD)).toMatchObject(
    refused('ERR_INVALID_INPUT', '--time-zone:'),
  );
  expect(await json(`${SETUP} --password x`)).toMatchObject(
    refused('ERR_INVALID_INPUT', '--password'),
  );
  expect(await json(CREATE, PASSWORD)).toMatchObject(refused('ERR_NOT_SET_UP'));
  expect(await json('demo --tickets muitos')).toMatchObject(
    refused('ERR_INVALID_INPUT', '--tickets:'),
  );
  expect(await json('serve')).toMatchObject(refused('ERR_SETUP', 'BALCAO_PORT'));
  const unreachable = await json('demo', '', {
    BALCAO_DATABASE_URL: `postgres://balcao:hunter2@${new URL(server.telegram.url).host}/x`,
  });
  expect(unreachable).toMatchObject(refused('ERR_SETUP', 'BALCAO_DATABASE_URL'));
  expect(unreachable.message).not.toContain('hunter2');
});

test('setup creates the main company, once', async () => {
  expect(await json(SETUP, `${PASSWORD}\r\n`)).toMatchObject({
    code: 0,
    id: 1,
    admin: { email: 'ana@example.com' },
  });
  main = new Company(server, await Staff.logIn(server, 'ana@example.com'));
  expect(main.admin.login.tenant).toMatchObject({
    id: 1,
    timeZone: 'America/Sao_Paulo',
    language: 'pt',
    country: 'BR',
  });
  expect(await balcao(server.env, SETUP.split(' '), PASSWORD)).toMatchObject({
    code: 1,
    stdout: '',
    stderr: 'balcao: This appliance is already set up\n',
  });
});

test('tenant create works beside a running server', async () => {
  await ok(
    main.admin.post('/admin/plans', { name: 'Pro', maxUsers: 5, maxConnections: 2, value: 99 }),
  );
  expect(await json(`${CREATE} --plan Ouro`, PASSWORD)).toMatchObject(
    refused('ERR_PLAN_INVALID_NAME', 'Ouro'),
  );
  expect(await json(`${CREATE} --plan Pro --language es --country ar`, PASSWORD)).toMatchObject({
    code: 0,
    name: 'Ipê',
  });
  const rui = await Staff.logIn(server, 'rui@example.com');
  expect(rui.login.tenant).toMatchObject({ language: 'es', country: 'AR' });
  expect(await ok(rui.get('/tenants/plan'))).toMatchObject({ plan: { name: 'Pro' } });
  expect(await json(CREATE, PASSWORD)).toMatchObject(refused('ERR_USER_EXIST'));
});

test('demo adds exactly what was asked, and refuses once there are real tickets', async () => {
  expect(await json('demo --contacts 8 --tickets 20 --messages 111')).toEqual({
    code: 0,
    contacts: 8,
    tickets: 20,
    messages: 111,
  });
  const tickets = await main.admin.tickets('status=open&status=pending&status=closed');
  expect(new Set(tickets.map(({ status }) => status)).size).toBe(3);
  expect([
    tickets.length,
    (await Promise.all(tickets.map(main.admin.messages))).flat().length,
  ]).toEqual([20, 111]);
  expect((await ok(main.admin.get('/contacts'))).count).toBe(8);
  expect((await ok(main.admin.get('/channels'))).channels).toMatchObject([
    { problem: 'demo' },
    { problem: 'demo' },
    { problem: 'demo' },
  ]);

  expect(await json('demo')).toMatchObject({ code: 0, tickets: 1500 });
  expect((await ok(main.admin.get('/chat-flow'))).flows).toMatchObject([
    { version: 1, whatsappIds: [] },
  ]);
  expect((await ok(main.admin.get('/campaigns'))).campaigns).toMatchObject([
    { status: 'finished' },
  ]);
  await main.openTicket(await main.addWebchat());
  expect(await json('demo')).toMatchObject(refused('ERR_DEMO_HAS_TICKETS'));
});

test('the server has enough threads that logins cannot stall queries', () => {
  const threads = execFileSync('ps', [
    process.platform === 'linux' ? '-L' : '-M',
    '-p',
    String(server.child.pid),
  ]);
  // With Node's default pool of four there are about twelve in all.
  expect(threads.toString().trim().split('\n').length).toBeGreaterThan(20);
});

test('commands that meet an empty database together take turns to migrate it', async () => {
  const env = await freshEnvironment({ empty: true });
  const runs = await Promise.all(
    [1, 2, 3].map(() => balcao(env, [...SETUP.split(' '), '--json'], PASSWORD)),
  );
  const errors = runs.flatMap(({ stdout }) => JSON.parse(stdout).error ?? []);
  expect(errors).toEqual(['ERR_ALREADY_SET_UP', 'ERR_ALREADY_SET_UP']);
});

test('the real WhatsApp library loads, and reports a server that is not WhatsApp as unreachable', async () => {
  const channel = await ok(main.admin.post('/channels', { type: 'whatsapp', name: 'WhatsApp' }));
  await expect
    .poll(() => main.channel(channel))
    .toMatchObject({ status: 'disconnected', problem: 'unreachable' });
  expect(await ok(main.admin.get('/health'))).toEqual({ status: 'ok' });
});
