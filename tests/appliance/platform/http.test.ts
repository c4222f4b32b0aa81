import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { route } from '../../../appliance/platform/http/route.ts';
import { useAppliance } from '../../support/appliance.ts';
import { ok, outcome } from '../../support/client.ts';
import { PASSWORD } from '../../support/company.ts';

const broken = {
  method: 'GET',
  path: '/test/broken',
  summary: 'Has a bug',
  access: 'public',
  reply: z.object({}),
};
const app = useAppliance({
  features: () => [
    {
      routes: [
        route(broken, () =>
          Promise.reject(new Error('cannot reach postgres://balcao:hunter2@db/x')),
        ),
      ],
    },
  ],
});
const json = { 'content-type': 'application/json' };

describe('input', () => {
  test('is validated, with each problem beside its field', async () => {
    const { admin } = await app.company();
    const { status, body } = await admin.post('/users', {
      name: ' ',
      email: 'nope',
      password: 'semnumero',
    });
    expect(status).toBe(400);
    expect(body.error).toBe('ERR_INVALID_INPUT');
    expect(body.message).toContain('password: Must have an uppercase letter');
    expect(body.details.fields).toMatchObject([
      { path: 'name' },
      { path: 'email' },
      { path: 'password', rule: 'password' },
    ]);
  });

  test('reaches the handler in its parsed form', async () => {
    const { admin } = await app.company();
    expect(await ok(admin.post('/queues/', { name: '  Suporte ', unknown: 1 }))).toMatchObject({
      name: 'Suporte',
      isActive: true,
    });
  });

  test('is checked after the permission', async () => {
    const agent = await (await app.company()).addUser('Bruna');
    expect(await outcome(agent.post('/queues', '{broken', json))).toBe('403 ERR_NO_PERMISSION');
    expect(await outcome(app.anonymous.post('/queues', '{broken', json))).toBe(
      '401 ERR_SESSION_EXPIRED',
    );
  });

  test.each([
    ['{broken', json, 'not valid JSON'],
    ['name=Suporte', { 'content-type': 'application/x-www-form-urlencoded' }, 'Content-Type'],
    ['{"name":"a"}', { 'content-type': 'nonsense' }, 'Content-Type'],
    ['null', json, 'expected object'],
    [`${'['.repeat(50_000)}${']'.repeat(50_000)}`, json, 'nested'],
    [`{"name":[${'{},'.repeat(60_000)}{}]}`, json, 'more than 100000 values'],
    // Inside a text, the same marks count for nothing.
    [JSON.stringify({ name: '"[{,\\'.repeat(110_000) }), json, 'name: Too big'],
  ])('that is malformed is refused with its cause (%#)', async (payload, headers, cause) => {
    const { admin } = await app.company();
    expect((await admin.post('/queues', payload, headers)).body).toMatchObject({
      error: 'ERR_INVALID_INPUT',
      message: expect.stringContaining(cause),
    });
  });

  test('that is too large is refused, whether or not it says its length', async () => {
    const email = 'x'.repeat(2_000_000);
    expect(await outcome(app.anonymous.post('/auth/login', { email }))).toBe(
      '413 ERR_BODY_TOO_LARGE',
    );
    const chunked = await fetch(`${app.url}/auth/login`, {
      method: 'POST',
      headers: json,
      duplex: 'half',
      body: new Blob([JSON.stringify({ email })]).stream(),
    });
    expect(await chunked.json()).toMatchObject({ error: 'ERR_BODY_TOO_LARGE' });
  });

  test('with an id beyond any that exists is simply not found', async () => {
    const { admin } = await app.company();
    expect(await outcome(admin.get(`/tickets/${Number.MAX_SAFE_INTEGER}`))).toBe(
      '404 ERR_NO_TICKET_FOUND',
    );
    expect(await outcome(admin.get('/tickets/1e30'))).toBe('400 ERR_INVALID_INPUT');
  });
});

test('unknown addresses and bugs answer in the same shape, and reveal nothing', async () => {
  for (const path of ['/nothing', '/no/such/place', '/assets/..%2F..%2F..%2Fpackage.json']) {
    expect(await outcome(app.anonymous.get(path)), path).toBe('404 ERR_NOT_FOUND');
  }
  const { status, body } = await app.anonymous.get('/test/broken');
  expect([status, body]).toEqual([
    500,
    { error: 'ERR_INTERNAL', message: 'Something went wrong on the server' },
  ]);
  expect(app.logs.join()).toContain('cannot reach postgres://balcao:[password]@db/x');
});

test('pages, replies and refusals all carry the security headers', async () => {
  for (const path of ['/', '/health', '/tickets', '/nothing']) {
    const { headers } = await app.anonymous.get(path);
    expect(headers.get('content-security-policy'), path).toMatch(
      /default-src 'self'.*frame-ancestors 'none'/,
    );
    expect(headers.get('x-content-type-options')).toBe('nosniff');
    expect(headers.get('access-control-allow-origin')).toBeNull();
  }
  expect((await app.anonymous.get('/')).body).toContain('<!doctype html>');
  expect((await app.anonymous.get('/health')).headers.get('cache-control')).toBe('no-store');
});

test('/openapi.json describes exactly the endpoints of the contract', async () => {
  const folder = new URL('../../../appliance/contract/', import.meta.url);
  const modules = await Promise.all(
    readdirSync(folder).map((name) => import(new URL(name, folder).href)),
  );
  const endpoints = modules
    .flatMap((module) => Object.values(module))
    .filter((value) => value?.method && value.path);
  const { paths } = await ok(app.anonymous.get('/openapi.json'));
  const described = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
  );
  expect(new Set(described)).toEqual(
    new Set([...endpoints, broken].map(({ method, path }) => `${method} ${path}`)),
  );
  expect(paths['/queues'].post.requestBody.content['application/json'].schema.required).toEqual([
    'name',
  ]);
  expect(paths['/tickets'].get.parameters.find(({ name }) => name === 'status')).toMatchObject({
    in: 'query',
    required: false,
    schema: { type: 'array' },
  });
});

test('logs hold no credential and nothing that people wrote', async () => {
  const company = await app.company();
  const [site, { bot }] = [await company.addWebchat(), await company.addTelegram()];
  const ticket = await company.openTicket(site, 'Marta Quintela', 'meu cartão é 4111');
  await ok(company.admin.reply(ticket, 'resposta sigilosa'));
  await company.admin.get('/tickets?searchParam=Quintela');
  await app.anonymous.post('/auth/login', { email: company.admin.email, password: 'SenhaErrada9' });
  bot.fail('getUpdates', { drop: 'before' });
  await expect.poll(() => app.logs.join()).toContain('channel is down');

  expect(app.logs.map((line) => JSON.parse(line))).toContainEqual(
    expect.objectContaining({ route: '/auth/login', status: 401 }),
  );
  const secrets = [
    company.admin.token,
    company.admin.cookie.split(/[=;]/)[1],
    PASSWORD,
    'SenhaErrada9',
    bot.token.split(':')[1],
    ticket.visitor.token,
  ];
  for (const text of [...secrets, 'cartão', 'sigilosa', 'Quintela'])
    expect(app.logs.join()).not.toContain(text);
});

describe('BALCAO_API_RATE', () => {
  const limited = useAppliance({ env: { BALCAO_API_RATE: '5' } });

  test('limits each user by themselves', async () => {
    const company = await limited.company();
    const bruna = await company.addUser('Bruna');
    for (let call = 0; call < 5; call++) await ok(bruna.get('/tickets'));
    const { status, body, headers } = await bruna.get('/tickets');
    expect([status, body.error]).toEqual([429, 'ERR_RATE_LIMITED']);
    expect(Number(headers.get('retry-after'))).toBeGreaterThan(0);
    expect(await outcome(company.admin.get('/tickets'))).toBe('200');
  });
});
