// Imports 100,000 rows while an agent keeps replying, then exports and deletes them. After a build:
// npx tsx tests/bench/import.ts [rows] [xlsx]
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { startTelegram } from '../doubles/telegram.ts';
import { form, ok } from '../support/client.ts';
import { ServerProcess } from '../support/process.ts';
import { workbook } from '../support/spreadsheets.ts';

const size = Number(process.argv[2] ?? 100_000);
const rows = [
  ['Nome', 'Telefone', 'E-mail', 'Plano', 'Etiquetas'],
  ...Array.from({ length: size }, (_, n) => [
    `Conceição Araújo ${n.toString(36)}`,
    `(31) 9${80_000_000 + ((n * 7919) % 10_000_000)}`,
    `cliente${n}@example.com`,
    `Fibra ${100 * (1 + (n % 5))}`,
    n % 2 ? 'VIP' : 'Novo',
  ]),
];
const content =
  process.argv[3] === 'xlsx' ? await workbook(rows) : rows.map((row) => row.join(';')).join('\r\n');

const folder = mkdtempSync(join(tmpdir(), 'balcao-bench-'));
const { BALCAO_DATABASE_URL } = process.env;
const server = new ServerProcess(
  { BALCAO_HOME: folder, BALCAO_DATABASE_URL, BALCAO_API_RATE: '0' },
  await startTelegram(),
);
const megabytes = () =>
  Math.round(
    Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${server.child.pid}/status`, 'utf8'))[1]) /
      1024,
  );

try {
  await server.start();
  const company = await server.company();
  const { admin } = company;
  const ticket = await company.openTicket(await company.addWebchat());
  await ok(admin.accept(ticket));

  async function measure(what, work) {
    const [started, waits, memory] = [performance.now(), [], []];
    let isOver = false;
    const outcome = work().finally(() => (isOver = true));
    while (!isOver) {
      const before = performance.now();
      await ok(admin.reply(ticket, 'Um momento'));
      await admin.tickets();
      waits.push(Math.round(performance.now() - before));
      memory.push(megabytes());
      await pause(100);
    }
    const at = (values, share) => values[Math.floor((values.length - 1) * share)];
    waits.sort((a, b) => a - b);
    console.log(
      what,
      JSON.stringify({
        ...(await outcome),
        seconds: Math.round((performance.now() - started) / 100) / 10,
        replyAndListMs: { median: at(waits, 0.5), p95: at(waits, 0.95), longest: at(waits, 1) },
        megabytesByQuarter: [0, 0.25, 0.5, 0.75, 1].map((share) => at(memory, share)),
      }),
    );
  }

  async function runImport() {
    let state = await ok(admin.post('/contacts/import', form({}, { name: 'lista', content })));
    while (state.status === 'running')
      state = await pause(200).then(() => ok(admin.get(`/contacts/imports/${state.id}`)));
    const { status, created, unchanged, rejectedCount } = state;
    return { status, created, unchanged, rejectedCount };
  }

  await measure('idle', () => pause(2000));
  await measure('import', runImport);
  await measure('import again', runImport);
  await measure('export', async () => ({
    bytes: (await admin.get('/contacts/export')).bytes.length,
  }));
  await measure('delete', async () => {
    for (let after = 0; after !== null;)
      after = (await ok(admin.post('/contacts/bulk/delete', { filter: {}, after }))).next;
  });
} finally {
  await server.stop();
  await server.telegram.stop();
  rmSync(folder, { recursive: true });
}
