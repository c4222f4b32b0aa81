// How long reports take, and an export's memory while messages come in, at 100,000 tickets. Linux only.
// After a build: npx tsx tests/bench/insights.ts [postgres]
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { startTelegram } from '../doubles/telegram.ts';
import { ok } from '../support/client.ts';
import { startPostgres } from '../support/postgres.ts';
import { balcao, ServerProcess } from '../support/process.ts';
import { closeConnections, daysAgo, megabytesOf, percentile, send } from './load.ts';

const home = mkdtempSync(join(tmpdir(), 'balcao-bench-'));
const postgres = process.argv[2] === 'postgres' ? await startPostgres() : null;
const server = new ServerProcess(
  {
    BALCAO_HOME: home,
    BALCAO_API_RATE: '0',
    BALCAO_DATABASE_URL: postgres ? `${postgres.url}postgres` : undefined,
  },
  await startTelegram(),
);

async function timed(work) {
  const started = performance.now();
  await work();
  return Math.round(performance.now() - started);
}

/** How long each of a customer's messages takes to be stored, and the server's memory, while the work runs. */
async function whileMessagesCome(write, work) {
  const [waits, memory] = [[], []];
  const state = { isOver: false };
  const sending = (async () => {
    while (!state.isOver) {
      waits.push(await timed(write));
      memory.push(megabytesOf(server.child));
      await pause(20);
    }
  })();
  const milliseconds = await timed(work);
  state.isOver = true;
  await sending;
  return {
    milliseconds,
    messages: waits.length,
    'message ms (median, p99)': [percentile(waits, 0.5), percentile(waits, 0.99)].join(' '),
    'MB by quarter': [0, 0.25, 0.5, 0.75, 1]
      .map((share) => memory[Math.floor(share * (memory.length - 1))])
      .join(' '),
    peak: Math.max(...memory),
  };
}

try {
  await server.start();
  const company = await server.company();
  const { admin } = company;
  const size = 'demo --contacts 30000 --tickets 100000 --messages 300000';
  console.log(size, await timed(() => balcao(server.env, size.split(' '))), 'ms');
  console.log('In 30 days', (await ok(admin.get('/dashboard'))).totals);

  const [queue] = (await ok(admin.get('/queues'))).queues;
  const lead = await company.addUser('Lia', { profile: 'supervisorfila', queues: [queue] });
  const year = `startDate=${daysAgo(400)}`;
  const reads = [
    [admin, `/dashboard?${year}`],
    [admin, `/dashboard?queueIds=${queue.id}`],
    [lead, '/dashboard'],
    [admin, '/reports/relatorio-tickets'],
    [admin, `/reports/relatorio-tickets?${year}`],
    [admin, '/reports/protocolos'],
    [admin, '/reports/lista-contatos'],
  ];
  for (const [user, path] of reads)
    console.log(
      user === lead ? 'queue supervisor' : 'admin',
      path,
      await timed(() => ok(user.get(path))),
      'ms',
    );

  const channel = await company.addWebchat();
  // Each visitor writes a few times only, as their own rate is limited.
  let [visitor, said] = [undefined, 0];
  async function write() {
    if (said++ % 10 === 0) visitor = await company.visitor(channel, 'Cliente');
    await ok(visitor.say('Olá'));
  }
  console.log('idle', await whileMessagesCome(write, () => pause(5000)));
  for (const format of ['csv', 'xlsx', 'xlsx']) {
    let bytes;
    const url = `${server.url}/media/reports/relatorio-tickets?${year}&format=${format}`;
    const result = await whileMessagesCome(
      write,
      async () => (bytes = (await send(url, admin.headers)).length),
    );
    console.log(format, { bytes, ...result });
  }
  await ok(admin.put('/tenants/current', { timeZone: 'America/Manaus' }));
  console.log(
    'a new time zone',
    await whileMessagesCome(write, () => send(`${server.url}/dashboard`, admin.headers)),
  );
} finally {
  closeConnections();
  await server.stop();
  await Promise.all([server.telegram.stop(), postgres?.stop()]);
  rmSync(home, { recursive: true });
}
