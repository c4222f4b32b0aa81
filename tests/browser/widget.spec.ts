import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { gzipSync } from 'node:zlib';
import { form, ok } from '../support/client.ts';
import { Company, PASSWORD, Staff, uniqueEmail } from '../support/company.ts';
import { balcao } from '../support/process.ts';
import { pdf, png } from '../support/samples.ts';
import { test as base, expect, expectAccessible, PHONE } from './support/fixtures.ts';

const UNFRIENDLY_CSS = 'body * { font-size: 40px !important; visibility: hidden !important }';

const test = base.extend({
  /** A company's site on another origin, with a strict policy and CSS that reaches everything. */
  site: async ({ server }, use) => {
    const sources = ['script', 'connect', 'img', 'media'].map(
      (kind) => `${kind}-src ${server.url} data:`,
    );
    const policy = [
      "default-src 'none'",
      "style-src 'nonce-own'",
      "require-trusted-types-for 'script'",
      ...sources,
    ];
    let html = '';
    const http = createServer((_request, response) => {
      response.setHeader('content-security-policy', policy.join('; '));
      response.setHeader('content-type', 'text/html; charset=iso-8859-1').end(html);
    });
    await once(http.listen(0, '127.0.0.1'), 'listening');
    const origin = `http://127.0.0.1:${http.address().port}`;
    await use({
      origin,
      visit(page, channel, language = 'pt-BR') {
        html = `<!doctype html><html lang="${language}"><title>Loja</title>
          <meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
          <style nonce="own">${UNFRIENDLY_CSS}</style><body>${channel.webchat.embed}`;
        return page.goto(origin);
      },
    });
    http.close().closeAllConnections();
  },
});

const button = (page, name) => page.getByRole('button', { name, exact: true });
const field = (page) => page.getByRole('textbox', { name: 'Mensagem' });
const log = (page) => page.getByRole('log');

async function say(page, text) {
  await field(page).fill(text);
  await button(page, 'Enviar').click();
}

/** Opens the chat and writes as Marta. Returns her ticket. */
async function startChat(page, company) {
  await button(page, 'Abrir conversa').click();
  await page.getByRole('textbox', { name: 'Seu nome' }).fill('Marta');
  await say(page, 'Oi');
  return company.admin.ticketOf('Marta');
}

const bodies = async ({ admin }, ticket) => (await admin.messages(ticket)).map(({ body }) => body);

test('the script is under 50 kB gzipped', async ({ company }) => {
  const { status, bytes } = await company.admin.get('/widget.js');
  expect(status).toBe(200);
  expect(gzipSync(bytes).length).toBeLessThan(50_000);
});

test('a visitor talks from another site, across reloads and tabs', async ({
  page,
  site,
  company,
}) => {
  const { admin } = company;
  const channel = await company.addWebchat({
    allowedOrigins: [site.origin],
    welcome: 'Bem-vinda!',
  });
  await site.visit(page, channel);
  const otherTab = await page.context().newPage();
  await site.visit(otherTab, channel);
  const ticket = await startChat(page, company);
  await expect(page.getByText('Bem-vinda!')).toHaveCSS('font-size', '15px');
  await page.keyboard.press('Escape');
  await expect(button(page, 'Abrir conversa')).toBeFocused();

  const question = '<img src=x> Veja https://example.com/agenda.';
  await ok(admin.reply(ticket, question, { buttons: ['Manhã', 'Tarde'] }));
  await expect(button(otherTab, 'Abrir conversa')).toHaveAccessibleDescription('1 mensagem nova');
  await admin.messageWhere(ticket, ({ status }) => status === 'delivered');
  await expectAccessible(page);

  await page.reload();
  await button(page, 'Abrir conversa').click();
  await expect(log(page)).toContainText(question);
  await expect(log(page).getByRole('link')).toHaveAttribute('href', 'https://example.com/agenda');
  await admin.messageWhere(ticket, ({ status }) => status === 'read');
  await expect(button(otherTab, 'Abrir conversa')).toHaveAccessibleDescription('');
  await expectAccessible(page);

  await button(page, 'Tarde').click();
  await expect(button(page, 'Manhã')).toBeDisabled();
  await expect.poll(() => bodies(company, ticket)).toEqual(['Oi', question, 'Tarde']);

  for (let n = 1; n <= 30; n++) await ok(admin.reply(ticket, `Passo ${n}`));
  await expect(page.getByText('Passo 30', { exact: true })).toBeInViewport();
  await page.reload();
  await button(page, 'Abrir conversa').click();
  await button(page, 'Ver mensagens anteriores').click();
  await expect(log(page).getByText('Oi', { exact: true })).toBeVisible();
  await expect(page.getByText('Passo 1', { exact: true })).toBeInViewport();
});

test('files go both ways, and limits are met before sending', async ({ page, site, company }) => {
  await site.visit(page, await company.addWebchat());
  const ticket = await startChat(page, company);

  const chooser = page.waitForEvent('filechooser');
  await button(page, 'Anexar arquivo').click();
  await (
    await chooser
  ).setFiles([
    { name: 'modem.png', mimeType: 'image/png', buffer: png() },
    { name: 'filme.mp4', mimeType: 'video/mp4', buffer: Buffer.alloc(20 * 1024 * 1024 + 1) },
  ]);
  await expect(page.getByRole('alert')).toHaveText('filme.mp4 passa do limite de 20 MB por envio.');
  await field(page).evaluate((element) => {
    const holding = (name) => {
      const data = new DataTransfer();
      data.items.add(new File(['texto'], name));
      return data;
    };
    element.dispatchEvent(new ClipboardEvent('paste', { clipboardData: holding('colado.txt') }));
    element.dispatchEvent(
      new DragEvent('drop', { dataTransfer: holding('solto.txt'), bubbles: true }),
    );
  });
  await say(page, 'Duas\nlinhas');

  await expect(page.getByRole('img', { name: 'modem.png' })).toHaveJSProperty('naturalWidth', 240);
  expect((await company.admin.messages(ticket)).slice(1)).toMatchObject([
    { kind: 'image', mediaName: 'modem.png', body: 'Duas\nlinhas' },
    { mediaName: 'colado.txt' },
    { mediaName: 'solto.txt' },
  ]);

  const guide = { name: 'Instalação nº 2.pdf', content: pdf('guia') };
  const unplayable = { name: 'recado.wav', content: 'RIFF\x24\0\0\0WAVEfmt and then noise' };
  await ok(company.admin.post(`/messages/${ticket.id}`, form({}, guide, unplayable)));
  await company.admin.messageWhere(ticket, ({ kind }) => kind === 'audio');
  await expect(page.getByRole('link', { name: 'Baixar recado.wav' })).toBeVisible();
  const started = page.waitForEvent('download');
  await page.getByRole('link', { name: `Baixar ${guide.name}` }).click();
  expect(readFileSync(await (await started).path())).toEqual(guide.content);
  await expectAccessible(page);
});

test('a lost answer, a reload while offline and a refusal each end in one message', async ({
  page,
  site,
  company,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_FAILED/, /status of 400/);
  await site.visit(page, await company.addWebchat());
  const ticket = await startChat(page, company);
  async function onSend(handle) {
    await page.unrouteAll({ behavior: 'ignoreErrors' });
    if (handle) await page.route(/\/messages$/, handle);
  }

  await page.route(/\/messages\?/, (route) => route.abort());
  await page.reload();
  await page.route(/\/messages$/, (route) => route.fetch().then(() => route.abort()));
  await button(page, 'Abrir conversa').click();
  await say(page, 'Resposta perdida');
  await expect(log(page)).toContainText('Sem conexão. Tentando de novo…');
  await say(page, 'Na fila');
  await field(page).fill('Rascunho');
  await page.goto('about:blank');
  expect(await bodies(company, ticket)).toEqual(['Oi', 'Resposta perdida']);

  await onSend(null);
  await page.goto(site.origin);
  await button(page, 'Abrir conversa').click();
  await expect(field(page)).toHaveValue('Rascunho');
  await company.admin.messageWhere(ticket, ({ body }) => body === 'Na fila');

  await onSend((route) => route.continue({ postData: '{}' }));
  await say(page, 'Recusada');
  await expect(log(page)).toContainText('Não enviada. O conteúdo não foi aceito.');
  await expectAccessible(page);
  await onSend(null);
  await button(page, 'Tentar de novo').click();

  const all = ['Oi', 'Resposta perdida', 'Na fila', 'Recusada'];
  await expect.poll(() => bodies(company, ticket)).toEqual(all);
  await expect(log(page).locator('.bubble')).toHaveText(all);
});

test('it works with a token that is no longer good, and with no storage', async ({
  openWindow,
  site,
  company,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 401/);
  const channel = await company.addWebchat();
  const setUps = [
    (key) => localStorage.setItem(`balcao.${key}.token`, '"stale"'),
    () =>
      Object.defineProperty(window, 'localStorage', {
        get: () => {
          throw new Error('denied');
        },
      }),
  ];
  for (const setUp of setUps) {
    const page = await openWindow();
    await page.addInitScript(setUp, channel.webchat.key);
    await site.visit(page, channel);
    const ticket = await startChat(page, company);
    await ok(company.admin.reply(ticket, 'Pois não?'));
    await expect(log(page)).toContainText('Pois não?');
    await ok(company.admin.resolve(ticket));
  }
});

test('it warns and shows nothing on a site not allowed, or once archived', async ({
  page,
  site,
  company,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 40[34]/);
  const warnings = [];
  page.on('console', (line) => line.type() === 'warning' && warnings.push(line.text()));
  const channel = await company.addWebchat({ allowedOrigins: ['https://loja.example.com'] });
  await site.visit(page, channel);
  await expect
    .poll(() => warnings)
    .toEqual([expect.stringContaining(`allowed sites: ${site.origin}`)]);
  await expect(page.locator('balcao-chat')).toHaveCount(0);

  await ok(company.admin.put(`/channels/${channel.id}`, { allowedOrigins: [site.origin] }));
  await page.reload();
  await button(page, 'Abrir conversa').click();
  await ok(company.admin.post(`/channels/${channel.id}/archive`));
  await say(page, 'Oi');
  await expect(page.locator('balcao-chat')).toHaveCount(0);
  expect(warnings.slice(1)).toEqual([expect.stringContaining('Channel not found')]);
});

test("it speaks the page's language, else the company's", async ({ page, site, server }) => {
  const email = uniqueEmail('admin');
  const options = ['--name', 'Red Sur', '--language', 'es', '--admin-email', email];
  await balcao(server.env, ['tenant', 'create', ...options, '--password-stdin'], PASSWORD);
  const channel = await new Company(server, await Staff.logIn(server, email)).addWebchat();
  await site.visit(page, channel, 'en-GB');
  await expect(button(page, 'Open chat')).toBeVisible();
  await site.visit(page, channel, 'de');
  await expect(button(page, 'Abrir chat')).toBeVisible();
});

for (const [colorScheme, color] of [
  ['light', '#fe0'],
  ['dark', '#1e1b4b'],
]) {
  test(`it fills a phone, and ${color} stays readable in ${colorScheme}`, async ({
    openWindow,
    site,
    company,
  }) => {
    const page = await openWindow({ ...PHONE, colorScheme });
    await site.visit(page, await company.addWebchat({ color }));
    const ticket = await startChat(page, company);
    await ok(company.admin.reply(ticket, 'Resolveu?', { buttons: ['Sim', 'Não'] }));
    await expect(button(page, 'Sim')).toBeVisible();
    await expectAccessible(page);
    expect(await page.getByRole('dialog').boundingBox()).toEqual({ x: 0, y: 0, ...PHONE.viewport });
  });
}

test('a visitor goes on typing when the window shrinks, and grows again', async ({
  page,
  site,
  company,
}) => {
  await site.visit(page, await company.addWebchat());
  await startChat(page, company);
  await page.keyboard.type('Minha');
  for (const [width, modals, word] of [
    [400, 1, ' internet'],
    [1200, 0, ' caiu'],
  ]) {
    await page.setViewportSize({ width, height: 800 });
    await expect(page.locator('dialog:modal')).toHaveCount(modals);
    await page.keyboard.type(word);
  }
  await expect(field(page)).toHaveValue('Minha internet caiu');
});
