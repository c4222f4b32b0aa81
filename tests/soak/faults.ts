import { connect } from 'node:net';
import { setTimeout as pause } from 'node:timers/promises';
import { runSql } from '../support/postgres.ts';
import { Watcher } from './watchers.ts';

/** Channels with sends under way: three a company, and at most eight sends on each. */
const underWay = ({ tenants }) => tenants.length * 3 * 8;

/** Arms the same fault for one company's Telegram bot and one of its numbers. */
function failSends({ dice, tenants }, forTelegram, forMeta = forTelegram) {
  const { telegram, cloud, botLine } = dice.pick(tenants);
  telegram.bot.fail('sendMessage', forTelegram);
  dice.pick([cloud, cloud, botLine]).number.fail('messages', forMeta);
}

async function restart({ site, dice }, signal) {
  const server = dice.pick(site.servers);
  await site.stop(server, signal);
  await site.start(server);
}

/**
 * `strike` resolves once the fault is over or armed, with how many sends it may leave in `doubt`
 * and how many may be `refused`. One that `restarts` a server would hide a growth of its memory.
 */
export const faults = [
  {
    name: 'kill -9 of a server',
    restarts: true,
    weight: 4,
    strike: (scene) => restart(scene, 'SIGKILL').then(() => ({ doubt: underWay(scene) })),
  },
  {
    name: 'a full disk',
    weight: 1,
    needs: ({ disk }) => disk.kind,
    async strike(scene) {
      const { site } = scene;
      const before = site.refusals;
      // SQLite would go on for a long while in the room that its log already has.
      if (!site.postgres) await site.change('pragma wal_checkpoint(truncate)');
      if (!site.disk.fill()) throw new Error('The disk could not be made full');
      // What is already allocated takes a while to run out.
      for (let waited = 0; waited < 40 && site.refusals < before + 10; waited++) await pause(100);
      await pause(500);
      site.disk.free();
      await site.postgres?.revive();
      return { doubt: underWay(scene) };
    },
  },
  {
    name: 'a restart of PostgreSQL',
    weight: 1,
    needs: ({ postgres }) => postgres,
    async strike(scene) {
      await scene.site.postgres.halt(scene.dice.pick(['SIGINT', 'SIGQUIT']));
      await pause(scene.dice.below(1500));
      await scene.site.postgres.revive();
      return { doubt: underWay(scene) };
    },
  },
  {
    name: 'duplicated webhooks',
    weight: 2,
    strike: ({ traffic }) => void (traffic.mischief.duplicate += 20),
  },
  {
    name: 'reordered webhooks',
    weight: 2,
    strike: ({ traffic }) => void (traffic.mischief.reorder += 3),
  },
  {
    name: 'a provider that drops the connection',
    weight: 2,
    strike(scene) {
      for (const drop of ['after', 'before']) failSends(scene, { drop });
      return { doubt: 4 };
    },
  },
  {
    name: 'a provider that is busy',
    weight: 2,
    strike(scene) {
      failSends(
        scene,
        { status: 429, parameters: { retry_after: 1 }, times: 2 },
        { code: 130429, times: 2 },
      );
    },
  },
  {
    name: 'a provider that refuses',
    weight: 1,
    strike(scene) {
      failSends(
        scene,
        { status: 400, description: 'Bad Request: chat not found' },
        { code: 131026 },
      );
      return { refused: 2 };
    },
  },
  {
    name: 'stalled sockets',
    weight: 2,
    async strike({ site, dice, tenants, leftovers }) {
      const server = dice.pick(site.servers);
      const watcher = new Watcher(server, dice.pick(tenants));
      await watcher.stall();
      const request = connect(Number(new URL(server.url).port), '127.0.0.1').on('error', () => {});
      request.write('POST /webhooks/meta HTTP/1.1\r\nhost: soak\r\ncontent-length: 1000\r\n\r\n{');
      leftovers.push(() => (watcher.close(), request.destroy()));
      if (leftovers.length > 3) leftovers.shift()();
    },
  },
  {
    name: 'a provider that times out',
    isSlow: true,
    weight: 2,
    strike(scene) {
      failSends(scene, { hang: true });
      return { doubt: 2 };
    },
  },
  {
    name: 'a provider that fails',
    weight: 2,
    strike(scene) {
      failSends(scene, { status: 502, html: true, times: 2 });
      const { telegram, cloud } = scene.dice.pick(scene.tenants);
      telegram.bot.fail('getUpdates', { drop: 'after' });
      cloud.number.fail('download', { status: 500 });
      return { doubt: 4 };
    },
  },
  {
    name: 'kill -9 of a PostgreSQL process',
    weight: 1,
    needs: ({ postgres }) => postgres,
    async strike(scene) {
      const { postgres } = scene.site;
      const { rows } = await runSql(
        `${postgres.url}postgres`,
        "select pid from pg_stat_activity where datname = 'soak' and application_name = 'balcao'",
      );
      process.kill(scene.dice.pick(rows).pid, 'SIGKILL');
      await pause(500);
      await postgres.revive();
      return { doubt: underWay(scene) };
    },
  },
  {
    name: 'lost database connections',
    weight: 2,
    needs: ({ postgres }) => postgres,
    async strike(scene) {
      await runSql(
        `${scene.site.postgres.url}postgres`,
        "select pg_terminate_backend(pid) from pg_stat_activity where datname = 'soak'",
      );
      return { doubt: underWay(scene) };
    },
  },
  {
    name: 'a server frozen past its leases',
    isSlow: true,
    weight: 0.3,
    async strike(scene) {
      const { child } = scene.dice.pick(scene.site.servers);
      child.kill('SIGSTOP');
      await pause(25_000);
      child.kill('SIGCONT');
      return { doubt: underWay(scene) };
    },
  },
  {
    name: 'SIGTERM of a server',
    restarts: true,
    weight: 1,
    // It gives up on a provider that hangs, which that fault has already counted.
    strike: (scene) => restart(scene, 'SIGTERM'),
  },
];

/** Each kind once, in the order above, and then as the dice fall. None restarts a server from `calmFrom` on. */
export function drawFaults(site, dice, { faults: count, isShort }, calmFrom) {
  const possible = faults.filter(
    ({ needs, isSlow }) => (!needs || needs(site)) && !(isSlow && isShort),
  );
  return Array.from({ length: count }, (_, index) => {
    const isAllowed = ({ restarts }) => index < calmFrom || !restarts;
    if (possible[index] && isAllowed(possible[index])) return possible[index];
    return dice.pick(
      possible
        .filter(isAllowed)
        .flatMap((fault) => Array.from({ length: fault.weight * 10 }, () => fault)),
    );
  });
}
