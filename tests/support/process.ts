import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { Company, PASSWORD, Staff, uniqueEmail } from './company.ts';
import { eventually } from './eventually.ts';
import { hostedAt } from './hosted.ts';

const BIN = join(import.meta.dirname, '../../dist/cli/balcao.cjs');

/** `within` is a command to run it under. */
export function launch(env, args, within = []) {
  // The developer's own settings must not point a test at their data.
  const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith('BALCAO_'));
  const [program, ...rest] = [...within, process.execPath, BIN, ...args];
  const child = spawn(program, rest, {
    env: { ...Object.fromEntries(inherited), ...env },
  });
  // A test that fails or times out must not leave a server behind.
  const abandon = () => child.kill('SIGKILL');
  process.once('exit', abandon);
  child.once('exit', () => process.off('exit', abandon));
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'])
    child[stream].setEncoding('utf8').on('data', (text) => (output[stream] += text));
  const ended = once(child, 'close').then(([code]) => ({ code, ...output }));
  return { child, output, ended };
}

/** Runs the built `balcao` command to its end. */
export function balcao(env, args, input = '') {
  const { child, ended } = launch(env, args);
  child.stdin.on('error', () => {}).end(input);
  return ended;
}

/** The built `balcao serve` as a process of its own. Every provider is pointed at a double. */
export class ServerProcess {
  constructor(env, telegram, meta?, { plus, hub, services } = {}) {
    Object.assign(this, { meta, plus, hub, services });
    this.env = {
      BALCAO_PORT: '0',
      ...hostedAt((services ?? telegram).url),
      ...env,
      BALCAO_HUB_URL: (hub ?? telegram).url,
      BALCAO_TELEGRAM_URL: telegram.url,
      BALCAO_META_URL: (meta ?? telegram).url,
      BALCAO_WHATSAPP_URL: telegram.url.replace('http', 'ws'),
    };
    this.telegram = telegram;
  }

  /** After a stop it comes back on the same port. */
  async start() {
    Object.assign(this, launch(this.env, ['serve', '--json']));
    await eventually(
      () => this.output.stdout.includes('\n') || this.child.exitCode !== null,
      'the server to start',
    );
    const serving = JSON.parse(this.output.stdout || '{}');
    if (!serving.url)
      throw new Error(`The server did not start: ${this.output.stdout}${this.output.stderr}`);
    this.setupUrl = serving.setupUrl;
    this.url ??= this.env.BALCAO_PUBLIC_URL
      ? `http://127.0.0.1:${this.env.BALCAO_PORT}`
      : serving.url;
    this.env.BALCAO_PORT = new URL(this.url).port;
    this.isSetUp = !serving.setupUrl;
    return this;
  }

  stop(signal = 'SIGTERM') {
    this.child.kill(signal);
    return this.ended;
  }

  /** Made by the command line, beside the running server. The first is the main one. */
  async company(name = 'Fibra Aurora', { plan, adminName = 'Admin' } = {}) {
    const email = uniqueEmail('admin');
    const command = this.isSetUp
      ? ['tenant', 'create', '--name', name, ...(plan ? ['--plan', plan] : [])]
      : ['setup', '--yes', '--company', name];
    const { code, stderr } = await balcao(
      this.env,
      [...command, '--admin-email', email, '--admin-name', adminName, '--password-stdin'],
      PASSWORD,
    );
    if (code !== 0) throw new Error(stderr);
    this.isSetUp = true;
    return new Company(this, await Staff.logIn(this, email));
  }
}
