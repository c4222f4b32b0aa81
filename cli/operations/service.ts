import { setTimeout as pause } from 'node:timers/promises';
import { loadConfig, SetupError } from '../../appliance/operator.ts';
import { isListening, manager, serverPid } from './managers.ts';

const PATIENCE_SECONDS = 120;
const LOOPBACK: Record<string, string> = { '0.0.0.0': '127.0.0.1', '::': '::1' };

/** Where this host reaches the server, whatever its public address. */
function localAddress() {
  const { host, port } = loadConfig(process.env);
  if (port === 0) throw new SetupError('A server in the background needs a BALCAO_PORT, not 0');
  return { host: LOOPBACK[host] ?? host, port };
}

type Address = ReturnType<typeof localAddress>;

const isHealthy = ({ host, port }: Address) =>
  fetch(`http://${host.includes(':') ? `[${host}]` : host}:${port}/health`, {
    signal: AbortSignal.timeout(5000),
  }).then(
    ({ ok }) => ok,
    () => false,
  );

async function untilHealthy(address: Address): Promise<void> {
  const deadline = Date.now() + PATIENCE_SECONDS * 1000;
  let first: number | null = null;
  while (!(await isHealthy(address))) {
    const pid = await serverPid();
    first ??= pid;
    if (pid !== first) {
      const lastWords = (await readLogs(15)).join('\n');
      await manager.stop();
      throw new SetupError(`The server ended as it started. Its log ends with:\n${lastWords}`, {
        name: 'crashed',
      });
    }
    if (Date.now() > deadline)
      throw new SetupError(
        `The server has not answered in ${PATIENCE_SECONDS} seconds. See "balcao logs"`,
        { name: 'silent' },
      );
    await pause(100);
  }
}

export async function serviceState(): Promise<{ manager: 'systemd' | 'pm2'; isRunning: boolean }> {
  return { manager: manager.name, isRunning: await manager.isRunning() };
}

/** Resolves once the server answers its health check. One that is running is left alone. */
export async function startService(): Promise<void> {
  const address = localAddress();
  if (!(await manager.isRunning())) {
    // Its answers would pass for ours.
    if (await isListening(address))
      throw new SetupError(
        `Another program listens on port ${address.port}. Stop it, or run "balcao config set port" with a free one`,
        { name: 'portTaken', detail: String(address.port) },
      );
    await manager.start();
  }
  await untilHealthy(address);
}

/** Resolves once the server has finished its work and ended. */
export async function stopService(): Promise<void> {
  await manager.stop();
}

export async function restartService(): Promise<void> {
  // A bad setting is found while the server still runs.
  localAddress();
  await stopService();
  await startService();
}

/** The last lines, oldest first. */
export async function readLogs(lines: number): Promise<string[]> {
  const text = await manager.readLogs(lines);
  return text === '' ? [] : text.replace(/\n$/, '').split('\n');
}

/** The last lines, and then each new one. */
export const followLogs = (lines: number) => manager.followLogs(lines);
