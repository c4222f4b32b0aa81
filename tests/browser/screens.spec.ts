import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { ok } from '../support/client.ts';
import { uniqueEmail } from '../support/company.ts';
import { furnishCampaigns } from '../support/furnish-campaigns.ts';
import { balcao } from '../support/process.ts';
import { expect, expectAccessible, PHONE, test, withOwnServer } from './support/fixtures.ts';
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
      await button(page, 'Ações de Cobrança').click();
      await expectSound(page, page.getByRole('menuitem', { name: 'Excluir' }));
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

/** The browser answers for it, so nothing is fetched. */
const LINKED = 'https://127.0.0.1/linked';

/** Fills the main company, and gives every path in the app's own list and every report's. */
async function furnishRoutes({ main, env }) {
  const { admin } = main;
  expect((await balcao(env, ['demo', '--contacts', '6', '--tickets', '12'])).code).toBe(0);
  await furnish(main);
  const link = (label) => ({ label, icon: 'link', url: LINKED });
  const extras = { banner: null, joker: null, link1: link('Loja'), link2: link('Blog') };
  await ok(admin.put('/admin/site/extras', extras));
  const plan = { name: 'Básico', maxUsers: 3, maxConnections: 1, value: 99, isPublic: true };
  await ok(admin.post('/admin/plans', plan));
  await ok(admin.put('/admin/site/signup', { isOpen: true, trialDays: 7 }));
  const flow = await ok(admin.post('/chat-flow', { name: 'Recepção' }));
  const [ticket] = await admin.tickets('status=open&status=pending&status=closed');
  const own = { channel: (await main.addCloud()).id, contact: ticket.contact.id };
  const { campaign } = await furnishCampaigns(main, 'Natal', own);

  const source = readFileSync(join(import.meta.dirname, '../../web/app/screens.ts'), 'utf8');
  const listed = [...source.matchAll(/'(\/[^':]+)'/g)].map(([, path]) => path);
  const { reports } = await ok(admin.get('/reports'));
  const paths = [...new Set([...listed, ...reports.map(({ path }) => path)])];
  paths[paths.indexOf('/chat-flow/builder')] += `?id=${flow.id}`;
  return [...paths, `/atendimento/${ticket.id}`, `/campanhas/${campaign}`, '/atendimento/contatos'];
}

const testAlone = withOwnServer();

// A missing text is reported to the console, and any error there fails a test.
testAlone('every route opens and is sound, in each language', async ({ openWindow, server }) => {
  testAlone.setTimeout(600_000);
  const paths = await furnishRoutes(server);
  expect(paths).toEqual(expect.arrayContaining(['/empresas', '/link2', '/relatorios/sla']));

  async function walk(options, route) {
    const page = await openWindow(options);
    await page.route(LINKED, (request) => request.fulfill({ contentType: 'text/html', body: '' }));
    const title = page.locator('h1');
    const titles = [];
    for (const path of route) {
      await testAlone.step(`${options.locale} ${path}`, async () => {
        await page.goto(`/#${path}`);
        // Neither the screen that it is leaving nor the first, which is the one for a wrong address.
        for (const other of titles.length ? [titles.at(-1), titles[0]] : [])
          await expect(title).not.toHaveText(other);
        await expectSound(page, title);
        expect(new URL(page.url()).hash.split('?')[0]).toBe(`#${path.split('?')[0]}`);
        titles.push(await title.textContent());
      });
    }
    await expect(page.locator('html')).toHaveAttribute('lang', options.locale);
    await page.close();
  }
  const windows = [
    { locale: 'pt-BR', ...PHONE },
    { locale: 'en', colorScheme: 'dark' },
    { locale: 'es', ...PHONE, colorScheme: 'dark' },
  ];
  await Promise.all(
    windows.map(async (options) => {
      await walk({ ...options, as: server.main.admin }, ['/nada', ...paths]);
      await walk(options, ['/login', '/signup', '/recuperar-senha']);
    }),
  );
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

test('an admin sees every group of the navigation on a laptop', async ({ openWindow, server }) => {
  const page = await openWindow({ viewport: { width: 1366, height: 720 }, as: server.main.admin });
  await page.goto('/#/home');
  await expect(button(page, 'Plataforma')).toBeInViewport({ ratio: 1 });
  await button(page, 'Empresa').click();
  await navigation(page).getByText('Configurações').click();
  await expect(navigation(page).getByText('Filas')).toBeHidden();
  await expect(button(page, 'Plataforma')).toBeInViewport({ ratio: 1 });
});

test('the navigation marks the reports, whatever the address of the one that is open', async ({
  openWindow,
  company,
}) => {
  const page = await openWindow({ as: company.admin });
  for (const [path, title, entry] of [
    ['/avaliacoes', 'Avaliações', 'Relatórios'],
    ['/auditoria', 'Auditoria', 'Auditoria'],
    ['/relatorios/prazos', 'Prazos por atendimento', 'Relatórios'],
  ]) {
    await page.goto(`/#${path}`);
    await expect(heading(page, title)).toBeVisible();
    await expect(navigation(page).and(page.locator('[aria-current=page]'))).toHaveText([entry]);
  }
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
