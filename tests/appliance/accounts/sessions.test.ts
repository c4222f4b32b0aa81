import { describe, expect, test } from 'vitest';
import { Login } from '../../../appliance/contract/auth.ts';
import { DAY, MINUTE } from '../../../appliance/platform/clock.ts';
import { sql } from '../../../appliance/platform/db/sql.ts';
import { useAppliance } from '../../support/appliance.ts';
import { Client, ok, outcome } from '../../support/client.ts';
import { PASSWORD, Staff } from '../../support/company.ts';

const app = useAppliance();
const from = (address) => new Client(app, { 'x-forwarded-for': address });
const logIn = (client, email, password = PASSWORD) =>
  client.post('/auth/login/', { email, password });
const refresh = (user) =>
  app.anonymous.post('/auth/refresh_token', undefined, { cookie: user.cookie });

test('login trims the email, and gives the account and cookies that scripts cannot read', async () => {
  const company = await app.company();
  const bruna = await company.addUser('Bruna', { queues: [await company.addQueue('Suporte')] });
  const { body, headers } = await logIn(app.anonymous, `  ${bruna.email.toUpperCase()} `);
  expect(Login.parse(body)).toMatchObject({
    username: 'Bruna',
    profile: 'user',
    tenantName: 'Fibra Aurora',
    queues: [{ name: 'Suporte' }],
  });
  expect(headers.getSetCookie()).toEqual([
    expect.stringMatching(/HttpOnly; SameSite=Strict; Path=\/auth$/),
    expect.stringMatching(/HttpOnly; SameSite=Strict; Path=\/media$/),
  ]);
  expect(
    (await app.db.first(sql`select password_hash from users where id = ${bruna.id}`)).password_hash,
  ).toMatch(/^\$argon2id\$/);
});

test('a wrong password and an unknown email get the same answer', async () => {
  const { admin } = await app.company();
  const [wrong, unknown] = [
    await logIn(app.anonymous, admin.email, 'Errada123'),
    await logIn(app.anonymous, 'nobody@example.com'),
  ];
  expect([wrong.status, wrong.body.error]).toEqual([401, 'ERR_INVALID_CREDENTIALS']);
  expect(unknown.body).toEqual(wrong.body);
});

test('cookies alone open nothing but refresh and downloads', async () => {
  const { admin } = await app.company();
  expect(await outcome(app.anonymous.get('/tickets', { cookie: admin.cookie }))).toBe(
    '401 ERR_SESSION_EXPIRED',
  );
  expect(
    await outcome(
      app.anonymous.get('/tickets', {
        authorization: `Bearer ${admin.cookie.split('balcao_media=')[1]}`,
      }),
    ),
  ).toBe('401 ERR_SESSION_EXPIRED');
  expect(
    await outcome(
      app.anonymous.post('/auth/refresh_token', undefined, {
        cookie: `other="a b; ${admin.cookie}`,
      }),
    ),
  ).toBe('200');
});

test('logout ends that session at once, and no other', async () => {
  const { admin } = await app.company();
  const onPhone = await Staff.logIn(app, admin.email);
  await ok(admin.post('/auth/logout/'));
  expect(await outcome(admin.get('/tickets'))).toBe('401 ERR_SESSION_EXPIRED');
  expect(await outcome(refresh(admin))).toBe('401 ERR_SESSION_EXPIRED');
  expect(await outcome(onPhone.get('/tickets'))).toBe('200');
});

describe('throttling', () => {
  test('lets thirty agents behind one address log in, typos and all', async () => {
    const company = await app.company();
    const emails = Array.from({ length: 30 }, (_, index) => `agente${index}@example.com`);
    await Promise.all(
      emails.map((email) =>
        ok(company.admin.post('/users', { name: 'Agente', email, password: PASSWORD })),
      ),
    );
    const office = from('198.51.100.1');
    const morning = emails.map(async (email) => {
      for (const typo of ['segredo123', 'Segredo12']) await logIn(office, email, typo);
      return outcome(logIn(office, email));
    });
    expect(new Set(await Promise.all(morning))).toEqual(new Set(['200']));
  });

  test('stops guessing, also in parallel, without locking the owner out', async () => {
    const { admin } = await app.company();
    // One subscriber, who takes a new address of their network for each try.
    const stranger = (index) => from(`2001:db8:7:7::${index}`);
    const guesses = await Promise.all(
      Array.from({ length: 25 }, (_, index) =>
        outcome(logIn(stranger(index), admin.email, `Chute${index}`)),
      ),
    );
    expect(guesses.filter((guess) => guess === '401 ERR_INVALID_CREDENTIALS')).toHaveLength(10);
    expect(await outcome(logIn(stranger(99), admin.email))).toBe('429 ERR_RATE_LIMITED');
    const owner = await Promise.all(
      Array.from({ length: 15 }, () => outcome(logIn(from('198.51.100.2'), admin.email))),
    );
    expect(new Set(owner)).toEqual(new Set(['200']));
  });
});

test('an access token is short, and a session outlives restarts until it is left unused', async () => {
  const { admin } = await app.company();
  await app.restart();
  expect(await outcome(admin.get('/tickets'))).toBe('200');

  app.clock.advance(16 * MINUTE);
  expect(await outcome(admin.get('/tickets'))).toBe('403 ERR_TOKEN_EXPIRED');
  for (const days of [0, 20, 20]) {
    app.clock.advance(days * DAY);
    const { token } = await ok(refresh(admin));
    expect(await outcome(admin.get('/tickets', { authorization: `Bearer ${token}` }))).toBe('200');
  }
  app.clock.advance(31 * DAY);
  expect(await outcome(refresh(admin))).toBe('401 ERR_SESSION_EXPIRED');
  expect(await outcome(admin.get('/tickets'))).toBe('401 ERR_SESSION_EXPIRED');
});
