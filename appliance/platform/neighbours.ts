import { readFileSync, readlinkSync } from 'node:fs';
import { hostname } from 'node:os';
import { fingerprint } from './secrets.ts';

function describeMachine(): string {
  try {
    return (
      readFileSync('/proc/sys/kernel/random/boot_id', 'utf8') + readlinkSync('/proc/self/ns/pid')
    );
  } catch {
    return '';
  }
}

/** Names the set of processes that can see each other's ids. Cloned servers and containers often share a host name. */
export const MACHINE = fingerprint(hostname() + describeMachine()).slice(0, 12);

/** After a crash on this machine there is no need to wait for a heartbeat to be missed. */
export function isDeadNeighbour(machine: string | undefined, pid: number): boolean {
  if (machine !== MACHINE) return false;
  try {
    return !process.kill(pid, 0);
  } catch (error) {
    return error instanceof Error && 'code' in error && error.code === 'ESRCH';
  }
}
