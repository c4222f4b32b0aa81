import { execFile, execFileSync } from 'node:child_process';
import {
  appendFileSync,
  cpSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { ok } from './client.ts';
import { Company, PASSWORD, Staff } from './company.ts';

export const CHECKOUT = join(import.meta.dirname, '../..');
export const INSTALLER = join(CHECKOUT, 'install.sh');

const ADMIN = 'ana@example.com';

export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'balcao-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Runs a program to its end, without the developer's own settings or those of the npm that runs the tests. */
export function execute(program, args, { env = {}, input = '', cwd = tmpdir() } = {}) {
  const inherited = Object.entries(process.env).filter(([name]) => !/^(BALCAO_|npm_)/.test(name));
  const options = { cwd, env: { ...Object.fromEntries(inherited), ...env } };
  return new Promise((resolve) => {
    const child = execFile(program, args, options, (_error, stdout, stderr) =>
      resolve({ code: child.exitCode, stdout, stderr }),
    );
    child.stdin.on('error', () => {}).end(input);
  });
}

export async function succeed(program, args, options?) {
  const { code, stdout, stderr } = await execute(program, args, options);
  if (code !== 0) throw new Error(`${program} ${args.join(' ')} failed:\n${stdout}${stderr}`);
  return stdout;
}

/** The built checkout as a release, with more `migrations` (name to SQL) and another `serve`. */
export function makeRelease(folder, version, { migrations = {}, onServe = '' } = {}) {
  const root = join(folder, version, 'package');
  const manifest = JSON.parse(readFileSync(join(CHECKOUT, 'package.json'), 'utf8'));
  for (const name of manifest.files.filter((each) => each !== 'docs'))
    cpSync(join(CHECKOUT, name), join(root, name), {
      recursive: true,
      filter: (path) => !path.endsWith('.map'),
    });
  writeFileSync(join(root, 'package.json'), JSON.stringify({ ...manifest, version }));
  const withMigrations = readdirSync(join(root, 'dist/cli'))
    .map((name) => join(root, 'dist/cli', name))
    .find((path) => readFileSync(path, 'utf8').includes('var migrations = ['));
  for (const [name, statements] of Object.entries(migrations))
    appendFileSync(
      withMigrations,
      `\nmigrations.push({ name: '${name}', async up(knex) {
        for (const statement of ${JSON.stringify(statements)}) await knex.raw(statement);
      } });`,
    );
  appendFileSync(
    join(root, 'dist/cli/balcao.cjs'),
    `\nif (process.argv[2] === 'serve') { ${onServe} }`,
  );
  const tarball = join(folder, `balcao-${version}.tgz`);
  execFileSync('tar', ['-czf', tarball, '-C', join(folder, version), 'package']);
  return tarball;
}

export const logInAt = (port) => Staff.logIn({ url: `http://127.0.0.1:${port}` }, ADMIN);

/** The main job, on a running server that has no company yet. Gives the ticket. */
export async function holdConversation(command, port, env = {}) {
  const setup = [
    'setup',
    '--yes',
    '--company',
    'Aurora',
    '--admin-email',
    ADMIN,
    '--password-stdin',
  ];
  await succeed(command, setup, { env, input: PASSWORD });
  const site = { url: `http://127.0.0.1:${port}` };
  const company = new Company(site, await logInAt(port));
  const ticket = await company.openTicket(await company.addWebchat(), 'Bia', 'Olá');
  await ok(company.admin.accept(ticket));
  await ok(company.admin.reply(ticket, 'Bom dia'));
  await expect
    .poll(async () => (await ticket.visitor.messages()).map(({ body }) => body))
    .toEqual(['Olá', 'Bom dia']);
  expect(await (await fetch(site.url)).text()).toContain('<script');
  return ticket;
}
