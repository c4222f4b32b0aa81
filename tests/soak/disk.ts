import { execFileSync, spawnSync } from 'node:child_process';
import { chmodSync, mkdtempSync, rmSync, statfsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const SIZE = '3g';

const works = (program, ...args) => spawnSync(program, args, { stdio: 'ignore' }).status === 0;

export const canMount = () =>
  works('unshare', '--mount', 'mount', '-t', 'tmpfs', 'tmpfs', tmpdir());

/**
 * A folder for the data, which can be made full without touching the machine's own disk: a file
 * system of its own that shrinks to what it holds, or else a limit on the servers' file sizes.
 */
export function openDisk(serverPids) {
  const folder = mkdtempSync(join(tmpdir(), 'balcao-soak-'));
  const isMounted = Boolean(process.env.SOAK_HAS_MOUNTS);
  if (isMounted) execFileSync('mount', ['-t', 'tmpfs', '-o', `size=${SIZE}`, 'tmpfs', folder]);
  chmodSync(folder, 0o755);
  const resize = (size) => works('mount', '-o', `remount,size=${size}`, folder);
  const limit = (bytes) =>
    serverPids().every((pid) => works('prlimit', `--pid=${pid}`, `--fsize=${bytes}:`));

  return {
    folder,
    kind: isMounted ? 'tmpfs' : works('prlimit', '--version') ? 'file-size limit' : null,
    fill() {
      if (!isMounted) return limit(0);
      // It refuses a size below what is in use, which grows meanwhile.
      for (let slack = 0; slack < 2 ** 26; slack = slack * 2 + 4096) {
        const { blocks, bfree, bsize } = statfsSync(folder);
        if (resize((blocks - bfree) * bsize + slack)) return true;
      }
      return false;
    },
    free: () => (isMounted ? resize(SIZE) : limit('unlimited')),
    close() {
      if (isMounted) execFileSync('umount', ['--lazy', folder]);
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
