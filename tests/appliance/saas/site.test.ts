import sharp from 'sharp';
import { beforeAll, expect, test } from 'vitest';
import { useAppliance } from '../../support/appliance.ts';
import { Client, form, ok, outcome } from '../../support/client.ts';
import { PASSWORD, Staff, uniqueEmail } from '../../support/company.ts';
import { png } from '../../support/samples.ts';

const app = useAppliance();
let platform;
beforeAll(async () => {
  ({ admin: platform } = await app.company('Plataforma'));
});

test('signup, once opened, makes a company on trial with a public plan, and is rationed', async () => {
  const plan = async (name, isPublic) =>
    (
      await ok(
        platform.post('/admin/plans', {
          name,
          maxUsers: 2,
          maxConnections: 1,
          value: 99.9,
          isPublic,
        }),
      )
    ).id;
  const [planId, privateId] = [await plan('Básico', true), await plan('Parceiro', false)];
  const signUp = (fields = {}) =>
    app.anonymous.post('/empresa/signup', {
      company: 'Padaria',
      whatsapp: '(31) 98888-0143',
      name: 'Iara',
      email: uniqueEmail('iara'),
      password: PASSWORD,
      planId,
      ...fields,
    });
  expect([await outcome(signUp()), (await ok(app.anonymous.get('/empresa/plans'))).plans]).toEqual([
    '403 ERR_USER_CREATION_DISABLED',
    [],
  ]);

  await ok(platform.put('/admin/site/signup', { isOpen: true, trialDays: 10 }));
  app.travelTo('2099-03-01T01:00Z');
  expect(await ok(app.anonymous.get('/empresa/plans'))).toEqual({
    trialDays: 10,
    plans: [{ id: planId, name: 'Básico', maxUsers: 2, maxConnections: 1, value: 99.9 }],
  });
  expect([
    await outcome(signUp({ planId: privateId })),
    await outcome(signUp({ whatsapp: '12' })),
    await outcome(signUp({ email: platform.email })),
  ]).toEqual(['404 ERR_PLAN_NOT_OFFERED', '400 ERR_INVALID_PHONE', '409 ERR_USER_EXIST']);
  const { token, permissions } = await ok(signUp());
  const iara = new Client(app, { authorization: `Bearer ${token}` });
  expect([await ok(iara.get('/tenants/date')), permissions]).toEqual([
    { dueDate: '2099-03-10', expired: false },
    expect.not.arrayContaining(['platform.manage']),
  ]);

  for (let made = 1; made < 5; made++) await ok(signUp());
  expect(await outcome(signUp())).toBe('429 ERR_RATE_LIMITED');
  platform = await Staff.logIn(app, platform.email);
});

test('one upload makes every icon, and the brand reaches the manifest and the web chat', async () => {
  const upload = (content) =>
    platform.post('/admin/media-upload?ref=icon', form({}, { name: 'icon.png', content }));
  expect(
    await outcome(upload('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>')),
  ).toBe('400 ERR_NOT_A_PICTURE');
  await ok(upload(png()));
  expect(await outcome(platform.put('/admin/site/brand', { name: '{{x}}', color: null }))).toBe(
    '400 ERR_INVALID_INPUT',
  );
  const { palette } = await ok(
    platform.put('/admin/site/brand', { name: 'Zap', color: '#245bbd' }),
  );

  const manifest = await ok(app.anonymous.get('/manifest.webmanifest'));
  expect([manifest.name, manifest.theme_color, palette[7]]).toEqual(['Zap', '#245bbd', '#245bbd']);
  expect(manifest.icons.map(({ sizes }) => sizes)).toEqual(
    expect.arrayContaining(['16x16', '512x512']),
  );
  for (const { src, sizes } of manifest.icons) {
    const { width, height } = await sharp((await app.anonymous.get(src)).bytes).metadata();
    expect(`${width}x${height}`).toBe(sizes);
  }

  const company = await app.company();
  const look = async (fields) =>
    ok(app.anonymous.get(`/webchat/${(await company.addWebchat(fields)).webchat.key}`));
  expect(await look({})).toMatchObject({
    color: '#245bbd',
    brand: { name: 'Zap', iconUrl: `${app.url}/brand/icon-32.png` },
  });
  expect((await look({ color: '#b52a78' })).color).toBe('#b52a78');
  expect((await ok(platform.delete('/admin/media-upload?ref=icon'))).iconUrl).toBeNull();
  expect((await ok(app.anonymous.get('/manifest.webmanifest'))).icons).toHaveLength(3);
});

test("every company gets the platform's help, banner and links", async () => {
  const { admin } = await app.company();
  const add = (video) => platform.post('/admin/help', { title: 'Primeiros passos', video });
  for (const video of [
    'abcDEF_-123',
    'https://youtu.be/abcDEF_-123?si=x',
    'https://www.youtube.com/watch?v=abcDEF_-123&t=4',
  ])
    expect((await ok(add(video))).video).toBe('abcDEF_-123');
  expect(await outcome(add('https://example.com/abcDEF_-123'))).toBe('400 ERR_INVALID_INPUT');
  const [first, second] = (await ok(admin.get('/help'))).entries;
  await ok(platform.put(`/admin/help/${first.id}`, { title: 'Canais' }));
  await ok(platform.delete(`/admin/help/${second.id}`));
  expect((await ok(admin.get('/help'))).entries.map(({ title }) => title)).toEqual([
    'Canais',
    'Primeiros passos',
  ]);

  const [banner, joker] = [
    { text: 'Manutenção às 23h', tone: 'warning' },
    { label: 'Loja', icon: 'cart', url: 'https://loja.example' },
  ];
  expect(
    await outcome(
      platform.put('/admin/site/extras', { joker: { ...joker, url: 'javascript:alert(1)' } }),
    ),
  ).toBe('400 ERR_INVALID_INPUT');
  for (const change of [{ banner }, { joker }])
    await ok(platform.put('/admin/site/extras', change));
  expect(await ok(admin.get('/site/extras'))).toEqual({
    banner,
    joker,
    link1: null,
    link2: null,
    hasHelp: true,
    storage: null,
  });
});
