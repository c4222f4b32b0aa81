import { setTimeout as pause } from 'node:timers/promises';
import { Staff } from '../support/company.ts';
import { median, megabytesOf } from './load.ts';
import { ADMIN } from './site.ts';

const STARTS = 5;

/** From the command to the first login, and then the memory after half a minute of nothing. */
export async function measureIdle({ server }) {
  const starts = [];
  for (let count = 0; count < STARTS; count++) {
    await server.stop();
    const started = performance.now();
    await server.start();
    await Staff.logIn(server, ADMIN);
    starts.push(performance.now() - started);
  }
  await pause(30_000);
  return {
    'start to login ms': Math.round(median(starts)),
    'resident MB': megabytesOf(server.child),
  };
}
