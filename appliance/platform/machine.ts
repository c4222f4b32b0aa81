import { statfs } from 'node:fs/promises';
import { cpus, freemem, totalmem } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';

const CPU_SAMPLE = 250;

export async function diskOf(folder: string) {
  const { bavail, blocks, bsize } = await statfs(folder);
  return { freeBytes: bavail * bsize, totalBytes: blocks * bsize };
}

export const memoryNow = () => ({
  freeBytes: freemem(),
  totalBytes: totalmem(),
  processBytes: process.memoryUsage.rss(),
});

function cpuTimes() {
  const cores = cpus();
  let [idle, all] = [0, 0];
  for (const { times } of cores) {
    idle += times.idle;
    all += times.idle + times.user + times.nice + times.sys + times.irq;
  }
  return { idle, all, cores: cores.length };
}

/** `busy` is the share of all the cores' time that was used over the next moment. */
export async function cpuNow() {
  const before = cpuTimes();
  await sleep(CPU_SAMPLE);
  const { idle, all, cores } = cpuTimes();
  const busy = all > before.all ? 1 - (idle - before.idle) / (all - before.all) : 0;
  return { cores, busy: Math.min(1, Math.max(0, busy)) };
}
