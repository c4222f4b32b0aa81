import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { userInfo } from 'node:os';
import { fileURLToPath } from 'node:url';
import { z } from 'zod';
import { SetupError } from '../../appliance/operator.ts';
import { installation } from './installation.ts';
import { carryOut, type SystemdRequest } from './systemd-requests.ts';

const Answer = z.object({ isOk: z.boolean(), stdout: z.string(), stderr: z.string() });

/** Root's other variables are not for programs that the service user chooses. */
const KEPT =
  /^(BALCAO_|LC_|UV_|(PATH|LANG|LANGUAGE|TZ|TERM|COLORTERM|NO_COLOR|NODE_EXTRA_CA_CERTS|SUDO_USER)$)/;

let deputy: ChildProcess | undefined;
let lastRequest: Promise<unknown> = Promise.resolve();

const isRoot = () => process.getuid?.() === 0;

function appointDeputy(): ChildProcess {
  const child = fork(fileURLToPath(new URL('systemd-deputy.js', import.meta.url)), {
    cwd: '/',
    detached: true,
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  });
  child.unref();
  child.channel?.unref();
  return child;
}

/**
 * Root becomes the service user, for good, before a command touches the data folder: it leaves
 * no file of root's there, and nothing that the service wrote is read with root's rights.
 */
export function takeRightsFor(command: string | undefined): void {
  if (!installation) return;
  const { user, home, manager } = installation;
  process.env['BALCAO_HOME'] = home;
  if (!isRoot()) {
    if (userInfo().username !== user) throw new SetupError('Run this as root, with sudo');
    return;
  }
  // These two never open the data folder. An upgrade leaves that to commands that it runs.
  if (command === 'upgrade' || (command === 'logs' && manager === 'systemd')) return;
  if (user === 'root') return;
  if (manager === 'systemd') deputy = appointDeputy();
  process.setgroups?.([]);
  process.setgid?.(user);
  process.setuid?.(user);
  for (const name of Object.keys(process.env)) if (!KEPT.test(name)) delete process.env[name];
  Object.assign(process.env, { HOME: home, USER: user });
}

async function ask(child: ChildProcess, request: SystemdRequest) {
  child.channel?.ref();
  child.send(request);
  const answers: unknown[] = await once(child, 'message').finally(() => child.channel?.unref());
  return Answer.parse(answers[0]);
}

/** With root's rights, if the command began with them. */
export async function askSystemd(request: SystemdRequest): Promise<string> {
  const child = deputy;
  if (!child && !isRoot())
    throw new SetupError('Run this as root, with sudo', { name: 'needsRoot' });
  const asked = lastRequest.then(() => (child ? ask(child, request) : carryOut(request)));
  lastRequest = asked.catch(() => {});
  const { isOk, stdout, stderr } = await asked;
  if (!isOk) throw new SetupError(`systemd answered: ${stderr}`);
  return stdout;
}
