import { startSmtp } from '../doubles/smtp.ts';
import { ok } from '../support/client.ts';
import { png } from '../support/samples.ts';
import { expect, expectAccessible, withOwnServer } from './support/fixtures.ts';
import { button, field, fillIn, finish, heading, navigation } from './support/screens.ts';

const test = withOwnServer();

test('a reseller brands the platform, and a customer recovers a password and finds its help', async ({
  openWindow,
  server,
  company,
}) => {
  const smtp = await startSmtp();
  const admin = await openWindow({ as: server.main.admin });
  const section = (name) => admin.getByRole('region', { name, exact: true });
  await admin.goto('/#/plataforma');
  const chooser = admin.waitForEvent('filechooser');
  await button(admin, 'Enviar: Ícone').click();
  await (
    await chooser
  ).setFiles({ name: 'icone.png', mimeType: 'image/png', buffer: png(200, 160) });
  await fillIn(section('Marca'), { 'Nome da plataforma': 'Zap Norte', Cor: '#ffb400' });
  await button(section('Marca'), 'Salvar').click();
  await expect(admin).toHaveTitle(/Zap Norte$/);
  await expectAccessible(admin);

  const { host, port, user, password, from } = smtp.settings;
  await fillIn(section('E-mail'), {
    'Servidor SMTP': host,
    Porta: String(port),
    Usuário: user,
    Senha: password,
    Remetente: from,
  });
  await field(admin, 'Segurança').selectOption('none');
  await button(admin, 'Testar e salvar').click();
  await expect(button(admin, 'Parar de enviar e-mails')).toBeVisible();
  await field(admin, 'Aviso no topo de todas as telas').fill('Manutenção hoje às 23h');
  await fillIn(admin.getByRole('group', { name: /^Link 1/ }), {
    Texto: 'Novidades',
    Endereço: 'https://novidades.example',
  });
  await button(section('Aviso e links no menu'), 'Salvar').click();
  await expect(section('Aviso da plataforma')).toBeVisible();
  await navigation(admin).filter({ hasText: 'Ajuda' }).click();
  await button(admin, 'Novo item').click();
  await fillIn(admin.getByRole('dialog'), {
    Título: 'Conectar o WhatsApp',
    Descrição: 'Leva dois minutos.',
    'Vídeo do YouTube': 'https://youtu.be/abcDEF_-123',
  });
  await finish(admin, 'Salvar');
  await ok(
    server.main.admin.post('/admin/plans', {
      name: 'Básico',
      maxUsers: 3,
      maxConnections: 1,
      value: 99.9,
      isPublic: true,
    }),
  );
  await ok(server.main.admin.put('/admin/site/signup', { isOpen: true, trialDays: 7 }));

  const page = await openWindow();
  await page
    .context()
    .route('https://**', (route) =>
      route.fulfill({ contentType: 'text/html', body: '<title>Site</title>Outro site' }),
    );
  const { email } = company.admin;
  await page.goto('/#/signup');
  await expect(page.getByRole('radio', { name: 'Básico' })).toBeChecked();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Voltar para o login' }).click();
  await expect(page.getByRole('main')).toContainText('Zap Norte');
  await page.getByRole('link', { name: 'Esqueci minha senha' }).click();
  await expect(heading(page, 'Recuperar a senha')).toBeVisible();
  await field(page, 'E-mail').fill(email);
  await button(page, 'Enviar código').click();
  const [code] = (await smtp.nth(email, 1)).text.match(/\d{8}/);
  await fillIn(page, {
    Código: code,
    'Nova senha': 'OutraSenha9',
    'Repita a nova senha': 'OutraSenha8',
  });
  await button(page, 'Trocar a senha').click();
  await expect(page.getByText('As senhas não são iguais.')).toBeVisible();
  await expectAccessible(page);
  await field(page, 'Repita a nova senha').fill('OutraSenha9');
  await button(page, 'Trocar a senha').click();
  await fillIn(page, { 'E-mail': email, Senha: 'OutraSenha9' });
  await button(page, 'Entrar').click();

  await expect(page.getByRole('region', { name: 'Aviso da plataforma' })).toHaveText(
    'Manutenção hoje às 23h',
  );
  await navigation(page).filter({ hasText: 'Novidades' }).click();
  await expect(page.frameLocator('iframe').getByText('Outro site')).toBeVisible();
  await navigation(page).filter({ hasText: 'Ajuda' }).click();
  await expect(page.getByRole('main')).toContainText('quem fornece o Zap Norte');
  await expectAccessible(page);
  await button(page, 'Assistir').click();
  await expect(page.locator('iframe')).toHaveAttribute('src', /embed\/abcDEF_-123$/);
  await smtp.stop();
});
