import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { ok } from '../support/client.ts';
import { uniqueEmail } from '../support/company.ts';
import { expect, expectAccessible, PHONE, test } from './support/fixtures.ts';
import { act, button, heading, navigation } from './support/screens.ts';

const LONG_NAME = 'Maria Aparecida dos Santos Albuquerque de Oliveira Figueiredo';

/** A company with something of everything, including what tends to break a layout. */
async function furnish(company) {
  const yellow = await ok(company.admin.post('/queues', { name: 'Cobrança', color: '#ffff00' }));
  const long = await company.addQueue('Suporte técnico para clientes empresariais do interior');
  const invited = {
    name: LONG_NAME,
    email: uniqueEmail(LONG_NAME),
    queueIds: [yellow.id, long.id],
  };
  const { setupLink } = await ok(company.admin.post('/users', invited));
  await company.addWebchat({ name: 'Site', queueId: long.id, allowedOrigins: ['example.com'] });
  (await company.addTelegram()).bot.revoke();
  return setupLink.url;
}

async function expectSound(page, sign) {
  await expect(sign).toBeVisible();
  await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
  await expectAccessible(page);
  const { width } = page.viewportSize();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
}

for (const [device, options] of Object.entries({ desktop: {}, phone: PHONE })) {
  for (const colorScheme of ['light', 'dark']) {
    test(`every screen is accessible and fits: ${device}, ${colorScheme}`, async ({
      openWindow,
      company,
    }) => {
      const invitation = await furnish(company);
      const page = await openWindow({ ...options, colorScheme, as: company.admin });
      const dialog = page.getByRole('dialog');
      const visit = async (path, sign) => {
        await page.goto(path);
        await expectSound(page, sign);
      };

      await visit('/#/home', page.getByText('Primeiros passos'));
      await visit('/#/usuarios', page.getByText('Convite pendente'));
      await act(page, LONG_NAME, 'Editar');
      await expectSound(page, dialog);
      await visit('/#/filas', heading(page, 'Filas'));
      await visit('/#/sessoes', page.getByText('O token foi recusado'));
      await button(page, 'Instalar no site').click();
      await expectSound(page, dialog);
      await page.keyboard.press('Escape');
      await act(page, 'Site', 'Editar');
      await expectSound(page, dialog);
      await visit('/#/financeiro', page.getByText('Sem limites'));
      await visit('/#/nada', heading(page, 'Página não encontrada'));

      await page.getByRole('button', { name: /^Conta de/ }).click();
      await expectSound(page, page.getByRole('menu'));
      await page.getByRole('menuitem', { name: 'Sair' }).click();
      await expectSound(page, heading(page, 'Entrar'));
      await visit(invitation, heading(page, LONG_NAME));
    });
  }
}

test('every route opens, and fits a phone', async ({ openWindow, company, server }) => {
  const source = readFileSync(join(import.meta.dirname, '../../web/app/screens.ts'), 'utf8');
  const paths = [...source.matchAll(/path: '(\/[^':]+)'/g)].map(([, path]) => path);
  expect(paths).toContain('/painel-atendimentos');
  await furnish(company);
  const flow = await ok(company.admin.post('/chat-flow', { name: 'Recepção' }));
  paths[paths.indexOf('/chat-flow/builder')] += `?id=${flow.id}`;
  const ofPlatform = paths.slice(paths.indexOf('/saas'));
  const admin = await openWindow({ ...PHONE, as: company.admin });
  const boss = await openWindow({ ...PHONE, as: server.main.admin });

  test.slow();
  for (const path of [...paths, '/atendimento/contatos']) {
    await test.step(path, async () => {
      const page = ofPlatform.includes(path) ? boss : admin;
      const before = await page.title();
      await page.goto(`/#${path}`);
      await expect(page).not.toHaveTitle(before);
      await expectSound(page, page.getByRole('heading', { level: 1 }));
      await expect(page.getByText(/Não foi possível mostrar|Página não encontrada/)).toBeHidden();
      expect(new URL(page.url()).hash).toBe(`#${path}`);
    });
  }
});

test('the keyboard can skip the navigation', async ({ openWindow, company }) => {
  const page = await openWindow({ as: company.admin });
  await page.goto('/#/filas');
  await expect(heading(page, 'Filas')).toBeVisible();
  await page.keyboard.press('Tab');
  await expect(button(page, 'Pular para o conteúdo')).toBeInViewport();
  await page.keyboard.press('Enter');
  await page.keyboard.press('Tab');
  await expect(button(page, 'Nova fila')).toBeFocused();
});

test('on a phone the menu opens a screen at its top', async ({ openWindow, company }) => {
  await furnish(company);
  const page = await openWindow({
    ...PHONE,
    viewport: { width: 320, height: 480 },
    as: company.admin,
  });
  await page.goto('/#/usuarios');
  await expect(page.getByText('Convite pendente')).toBeVisible();

  await button(page, 'Menu').click();
  await expectSound(page, page.getByRole('navigation'));
  await navigation(page).getByText('Início').click();
  await expect(page.getByRole('navigation')).toBeHidden();
  await page.getByRole('link', { name: 'Sem fila' }).waitFor();
  await page.getByRole('region', { name: 'Suas filas' }).scrollIntoViewIfNeeded();
  await page.goto('/#/usuarios');
  await expect(heading(page, 'Usuários')).toBeInViewport();
});

test('the desk needs under 400 kB of gzipped script', async ({ openWindow, company }) => {
  const ticket = await company.openTicket(await company.addWebchat(), 'Paula', 'Bom dia!');
  const page = await openWindow({ as: company.admin });
  const scripts = [];
  page.on('response', (reply) => reply.url().endsWith('.js') && scripts.push(reply.body()));
  await page.goto(`/#/atendimento/${ticket.id}`);
  await expect(page.getByText('Bom dia!').last()).toBeVisible();

  const sizes = (await Promise.all(scripts)).map((script) => gzipSync(script).length);
  expect(sizes.reduce((total, size) => total + size)).toBeLessThan(400_000);
});
