import { afterAll, beforeAll, expect, test } from 'vitest';
import { MINUTE } from '../../../appliance/platform/clock.ts';
import { SMTP_PASSWORD, startSmtp } from '../../doubles/smtp.ts';
import { useAppliance } from '../../support/appliance.ts';
import { form, ok, outcome } from '../../support/client.ts';
import { Staff, uniqueEmail } from '../../support/company.ts';
import { png } from '../../support/samples.ts';

const app = useAppliance({ env: { BALCAO_OUTBOUND_ALLOW: '127.0.0.1' } });
let platform, smtp;
beforeAll(async () => {
  [{ admin: platform }, smtp] = [await app.company('Plataforma'), await startSmtp()];
});
afterAll(() => smtp.stop());

const ask = (email) => app.anonymous.post('/auth/recovery', { email });
const confirm = (email, code) =>
  outcome(app.anonymous.post('/auth/recovery/confirm', { email, code, password: 'OutraSenha9' }));
const codeIn = (mail) => mail.text.match(/\d{8}/)[0];
const WRONG = '400 ERR_RECOVERY_CODE_INVALID';

test('a mail server is saved only once it has taken a test email, which carries the brand', async () => {
  const save = (fields = {}) => platform.put('/admin/site/smtp', { ...smtp.settings, ...fields });
  const refused = await save({ password: 'errada-123' });
  expect(refused.body).toMatchObject({
    error: 'ERR_MAIL_REFUSED',
    details: { detail: expect.stringContaining('Wrong password [secret]') },
  });
  expect((await save({ security: 'starttls' })).body.details.detail).toMatch(/certificate/);
  expect([
    await outcome(ask(platform.email)),
    (await ok(app.anonymous.get('/site'))).canRecoverPassword,
  ]).toEqual(['409 ERR_NO_MAIL', false]);

  await ok(platform.put('/admin/site/brand', { name: 'Zap & Cia', color: '#245bbd' }));
  await ok(
    platform.post('/admin/media-upload?ref=logo', form({}, { name: 'logo.png', content: png() })),
  );
  await ok(save());
  const mail = await smtp.nth(platform.email, 1);
  expect([mail.from.value, mail.subject, mail.attachments.length]).toEqual([
    [{ name: 'Zap & Cia', address: 'avisos@example.com' }],
    'Zap & Cia: o e-mail está funcionando',
    1,
  ]);
  expect(mail.html).toContain('#245bbd');

  await ok(save({ password: undefined }));
  expect(await outcome(save({ password: undefined, host: 'localhost' }))).toBe(
    '400 ERR_SECRET_NEEDED',
  );
  expect(JSON.stringify([await ok(platform.get('/admin/site')), app.logs])).not.toContain(
    SMTP_PASSWORD,
  );
});

test('a recovery code works once, ends the sessions, and nothing shows who has an account', async () => {
  const { admin } = await app.company();
  const nobody = uniqueEmail('ninguem');
  const [known, unknown] = [await ask(admin.email), await ask(nobody)];
  expect([known.status, known.body]).toEqual([unknown.status, unknown.body]);
  const code = codeIn(await smtp.nth(admin.email, 1));
  expect([await confirm(nobody, code), await confirm(admin.email, '0')]).toEqual([WRONG, WRONG]);

  const spaced = `${code.slice(0, 4)} ${code.slice(4)}`;
  expect(
    (await Promise.all([confirm(admin.email, spaced), confirm(admin.email, code)])).sort(),
  ).toEqual(['200', WRONG]);
  expect((await admin.get('/auth/me')).status).toBe(401);
  await Staff.logIn(app, admin.email, 'OutraSenha9');

  for (const email of [admin.email, nobody]) {
    for (let asked = 1; asked < 4; asked++) await ok(ask(email));
    expect(await outcome(ask(email))).toBe('429 ERR_RATE_LIMITED');
  }
  expect([smtp.to(nobody), app.logs.join()]).toEqual([[], expect.not.stringContaining(code)]);
});

test('a code dies after five wrong guesses, a newer code, or twenty minutes', async () => {
  const { email } = (await app.company()).admin;
  const fresh = async (count) => (await ok(ask(email))) && codeIn(await smtp.nth(email, count));
  const first = await fresh(1);
  for (let guess = 0; guess < 5; guess++) await confirm(email, '1');
  expect(await confirm(email, first)).toBe(WRONG);
  const [second, third] = [await fresh(2), await fresh(3)];
  expect(await confirm(email, second)).toBe(WRONG);
  app.clock.advance(21 * MINUTE);
  await platform.renew();
  expect(await confirm(email, third)).toBe(WRONG);
});

test("an invitation goes in the company's language, and is retried when the server is busy", async () => {
  const { admin } = await app.company('<b>Aurora</b>', { language: 'en' });
  const email = uniqueEmail('bruna');
  smtp.refusals = 1;
  const { setupLink } = await ok(admin.post('/users', { name: 'Bruna', email }));
  const failure = async () => (await ok(platform.get('/admin/site'))).smtp.failure;
  await expect.poll(failure).toContain('Try again later');
  app.clock.advance(MINUTE);
  const mail = await smtp.nth(email, 1);
  expect([mail.subject, mail.text, mail.html]).toEqual([
    'Zap & Cia: choose your password',
    expect.stringContaining(setupLink.url),
    expect.not.stringContaining('<b>'),
  ]);
  await expect.poll(failure).toBeNull();
});

test('admins are told once of a channel that stays down', async () => {
  const company = await app.company();
  const [{ admin }, agent] = [company, await company.addUser('Caio')];
  const channel = await ok(
    admin.post('/channels', { type: 'telegram', name: 'Loja', token: `123456:${'A'.repeat(35)}` }),
  );
  await expect.poll(async () => (await company.channel(channel)).problem).toBe('credentials');
  await app.skip(2 * MINUTE, 'mail.channel-alerts');
  expect(smtp.to(admin.email)).toEqual([]);
  for (let round = 0; round < 3; round++) await app.skip(6 * MINUTE, 'mail.channel-alerts');
  await smtp.nth(admin.email, 1);
  expect([smtp.to(admin.email).map(({ subject }) => subject), smtp.to(agent.email)]).toEqual([
    ['O canal Loja está fora do ar'],
    [],
  ]);
});
