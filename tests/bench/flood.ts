// How long one company's replies take while another is flooded: npx tsx tests/bench/flood.ts [sqlite|postgres]
import { setTimeout as pause } from 'node:timers/promises';
import { Site } from '../soak/site.ts';
import { ok } from '../support/client.ts';

const [FLOOD, AT_ONCE] = [3000, 500];

const site = new Site();
await site.open(process.argv[2] ?? 'sqlite');
try {
  const [server] = site.servers;
  const [flooded, calm] = [await server.company(), await server.company('Rede Ipê')];
  const [loud, quiet] = [(await flooded.addCloud()).number, (await calm.addCloud()).number];
  await quiet.post(site.url, quiet.customer({ name: 'Eva' }).message('oi'));
  const ticket = await calm.admin.ticketOf('Eva');

  /** From the agent's request until the provider has the message. */
  async function timeReplies(goOn) {
    const times = [];
    while (goOn(times)) {
      const startedAt = performance.now();
      const arrived = new Promise((resolve) => (quiet.beforeAnswer = resolve));
      await Promise.all([ok(calm.admin.reply(ticket, 'já vou')), arrived]);
      times.push(Math.round(performance.now() - startedAt));
      await pause(100);
    }
    times.sort((a, b) => a - b);
    return `${times.length} replies, median ${times[times.length >> 1]} ms, slowest ${times.at(-1)} ms`;
  }

  console.log(`Alone: ${await timeReplies(({ length }) => length < 20)}`);
  let sent = 0;
  const startedAt = performance.now();
  const flood = Array.from({ length: AT_ONCE }, async () => {
    const customer = loud.customer({ name: 'Enchente' });
    while (sent++ < FLOOD) {
      const change = customer.message('oi');
      await site.insist(() => loud.post(site.url, change));
    }
  });
  console.log(`Beside ${AT_ONCE} webhooks at once: ${await timeReplies(() => sent < FLOOD)}`);
  await Promise.all(flood);
  console.log(
    `The flood: ${Math.round(FLOOD / ((performance.now() - startedAt) / 1000))} a second`,
  );
} finally {
  await site.close();
}
