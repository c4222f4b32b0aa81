import { setTimeout as pause } from 'node:timers/promises';
import { Dice } from '../../appliance/desk/demo/dice.ts';
import { eventually } from '../support/eventually.ts';
import { drawFaults } from './faults.ts';
import { reconcile } from './reconcile.ts';
import { Site } from './site.ts';
import { furnish } from './tenant.ts';
import { Traffic } from './traffic.ts';
import { Watcher } from './watchers.ts';

const MEGABYTE = 1024 * 1024;
/** Shares of the run. No server restarts after the first, and by the second each has warmed up. */
const [CALM_FROM, WEIGH_AT] = [0.55, 0.7];
const MOST_GROWTH = 8 * MEGABYTE;

const unfinishedAt = (now) => `
  select 'outbox' as what from outbox
  union select 'downloads' from messages where file_state = 'downloading'
  union select 'bots' from bot_sessions where due_at <= ${now}
  union select 'campaigns' from campaigns where status <> 'finished'
  union select 'parked payloads' from parked_payloads`;

/** Gives what is still unfinished when patience runs out. */
async function drain(site, tenants) {
  for (const giveUpAt = Date.now() + 180_000; ; await pause(500)) {
    const isPolling = tenants.some(({ telegram }) => telegram.bot.unconfirmed > 0);
    const left = [
      ...(isPolling ? ['updates'] : []),
      ...(await site.rows(unfinishedAt(Date.now()))).map(({ what }) => what),
    ];
    if (left.length === 0 || Date.now() > giveUpAt) return left;
  }
}

/** Spreads the faults evenly over the messages. Traffic goes on during each, but waits rather than finish before them. */
async function storm(scene, plan, say) {
  const { site, traffic, dice } = scene;
  const drawn = drawFaults(site, dice, plan, plan.faults * CALM_FROM);
  const step = plan.messages / (drawn.length + 1);
  const [allowed, struck] = [{ doubt: 0, refused: 0 }, new Map()];
  let [done, isStriking, before] = [0, false, undefined];

  async function strikeAll() {
    for (const { name, strike } of drawn) {
      while (traffic.count < (done + 1) * step) await pause(20);
      if (done >= drawn.length * WEIGH_AT) before ??= await site.weigh();
      isStriking = true;
      const { doubt = 0, refused = 0 } = (await strike(scene)) ?? {};
      isStriking = false;
      allowed.doubt += doubt;
      allowed.refused += refused;
      struck.set(name, (struck.get(name) ?? 0) + 1);
      if (++done % 10 === 0) say(`${done} faults, ${traffic.count} messages`);
    }
    endAt = Math.max(plan.messages, traffic.count + step);
  }
  let endAt = Infinity;
  async function mayGoOn() {
    if (isStriking && traffic.count > (done + 2) * step) await pause(500);
    return traffic.count < endAt;
  }
  await Promise.all([strikeAll(), traffic.run(plan.seed, mayGoOn)]);
  return { allowed, struck, before };
}

async function run(site, plan, say, leftovers) {
  await site.open(plan.database);
  const tenants = [];
  for (let id = 1; id <= (plan.isShort ? 2 : 3); id++)
    tenants.push(await furnish(site, id, Math.ceil(plan.messages / 200), tenants[0]?.company));
  // The API allows neither, and at its pace a campaign would hardly meet a fault.
  await site.change('update campaigns set start_at = 0, delay_seconds = 1');
  const watchers = site.servers.flatMap((server) =>
    tenants.map((tenant) => new Watcher(server, tenant)),
  );
  const renewal = setInterval(
    () => tenants.forEach(({ admin }) => void admin.renew().catch(() => {})),
    60_000,
  );
  leftovers.push(() => (watchers.forEach((watcher) => watcher.close()), clearInterval(renewal)));

  const traffic = new Traffic(site, tenants);
  const scene = { site, tenants, traffic, dice: new Dice(plan.seed), leftovers: [] };
  const { allowed, struck, before } = await storm(scene, plan, say);
  for (const close of scene.leftovers) close();
  const unfinished = await drain(site, tenants);
  const after = await site.weigh();
  const { problems, summary } = await reconcile(site, tenants, traffic, allowed);

  await eventually(() => watchers.every(({ isOpen }) => isOpen), 'the sockets to connect again');
  for (const { company, webchat } of tenants)
    await (await company.visitor(webchat)).say('a última');
  await Promise.all(watchers.map((watcher) => watcher.hears('a última')));
  problems['in another company'].push(...watchers.flatMap(({ foreign }) => foreign));

  const inMegabytes = (bytes) => (bytes / MEGABYTE).toFixed(1);
  const memory = (before ?? []).map((first, index) => ({
    hasGrown: after[index].live - first.live > MOST_GROWTH,
    text: `${inMegabytes(first.live)} to ${inMegabytes(after[index].live)} MB live, ${inMegabytes(first.rss)} to ${inMegabytes(after[index].rss)} resident`,
  }));
  say(summary);
  say(
    `${plan.faults} faults: ${[...struck].map(([name, times]) => `${name} (${times})`).join(', ')}`,
  );
  say(
    `the full disk was ${site.disk.kind ? `a ${site.disk.kind}` : 'left out: it needs root or prlimit'}; ${site.refusals} requests were told to try again`,
  );
  say(`sockets heard ${watchers.reduce((sum, { seen }) => sum + seen, 0)} events`);
  say(
    `memory over the last ${Math.round(100 - WEIGH_AT * 100)}%: ${memory.map(({ text }) => text).join('; ')}`,
  );
  return {
    ...problems,
    unfinished,
    'grown in memory': memory.filter(({ hasGrown }) => hasGrown).map(({ text }) => text),
  };
}

/** Whether all was well. */
export async function soak(plan) {
  const startedAt = Date.now();
  const say = (words) =>
    console.log(`[${plan.database} ${Math.round((Date.now() - startedAt) / 1000)}s] ${words}`);
  const [site, leftovers] = [new Site(), []];
  const found = await run(site, plan, say, leftovers).catch((error) => ({ failed: [error.stack] }));
  for (const close of leftovers) close();
  await site.close();

  const problems = Object.entries({ ...found, crashed: site.crashes });
  const isWell = problems.every(([, cases]) => cases.length === 0);
  say(
    `${isWell ? 'passed' : 'FAILED'} with seed ${plan.seed}: ${problems.map(([kind, cases]) => `${cases.length} ${kind}`).join(', ')}`,
  );
  for (const [kind, cases] of problems)
    for (const each of cases.slice(0, 8)) say(`  ${kind}: ${each}`);
  if (!isWell)
    for (const [what, times] of [...site.errors].slice(0, 30))
      say(`  logged ${times} times: ${what}`);
  return isWell;
}
