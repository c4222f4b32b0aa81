import { once } from 'node:events';
import { expect, test } from 'vitest';
import WebSocket from 'ws';
import { DAY } from '../../../appliance/platform/clock.ts';
import { sql } from '../../../appliance/platform/db/sql.ts';
import { defineEvent, presenter } from '../../../appliance/platform/events/feed.ts';
import { createAppliance } from '../../../appliance/main.ts';
import { useAppliance } from '../../support/appliance.ts';
import { Client, ok } from '../../support/client.ts';
import { Staff } from '../../support/company.ts';
import { eventually } from '../../support/eventually.ts';
import { watch } from '../../support/socket.ts';

const ping = defineEvent('test.ping');
const options = {
  waits: { socketPatience: 3000 },
  features: () => [
    {
      presenters: [
        presenter(ping, async () => (_viewer, { n, size = 0 }) => ({
          type: 'ping',
          n,
          padding: 'x'.repeat(size),
        })),
      ],
    },
  ],
};
const app = useAppliance(options);

const record = (company, payloads, db = app.db) =>
  db.write(async (tx) => payloads.forEach((payload) => tx.record(ping, company.id, payload)));
const numbers = (count) => Array.from({ length: count }, (_, n) => n);
const pings = (watcher) => watcher.events.filter(({ type }) => type === 'ping').map(({ n }) => n);

async function rawSocket(user?) {
  const socket = new WebSocket(`${app.url.replace('http', 'ws')}/live`);
  await once(socket, 'open');
  if (user) {
    socket.send(
      JSON.stringify({
        type: 'hello',
        id: 1,
        version: '2',
        auth: { headers: user.headers },
        subs: ['/events'],
      }),
    );
    await once(socket, 'message');
  }
  return socket;
}

test('a socket needs a live session', async () => {
  const company = await app.company();
  await expect(watch(new Client(app))).rejects.toThrow(/auth|SESSION/i);
  await expect(watch(new Client(app, { authorization: 'Bearer forged' }))).rejects.toThrow(
    'ERR_SESSION_EXPIRED',
  );

  const otherSession = await Staff.logIn(app, company.admin.email);
  const [ended, kept] = [await watch(company.admin), await watch(otherSession)];
  await ok(company.admin.post('/auth/logout'));
  await eventually(() => ended.closed);
  await record(company, [{ n: 1 }]);
  await expect.poll(() => pings(kept)).toEqual([1]);
  expect(pings(ended)).toEqual([]);
});

test('events written at once arrive in order, without gaps, and only in their company', async () => {
  const [aurora, ipe] = [await app.company(), await app.company('Rede Ipê')];
  const [ours, theirs] = [await watch(aurora.admin), await watch(ipe.admin)];
  // Connecting puts the user online, which is itself an event.
  await eventually(async () => (await ok(aurora.admin.get('/users/colleagues'))).users[0].isOnline);
  const { cursor } = await ok(aurora.admin.get('/events'));
  await Promise.all(numbers(300).map((n) => record(aurora, [{ n }])));
  await expect.poll(() => pings(ours).length).toBe(300);

  const missed = await ok(aurora.admin.get(`/events?after=${cursor}`));
  expect(missed.events.map(({ seq }) => seq)).toEqual(numbers(300).map((n) => cursor + n + 1));
  expect(missed.events.map(({ event }) => event.n)).toEqual(pings(ours));
  expect(missed).toMatchObject({ cursor: ours.cursor, expired: false });
  expect(theirs.events.filter(({ type }) => type !== 'presence')).toEqual([]);
});

test("another process's events reach this one's sockets", async () => {
  const company = await app.company();
  const watcher = await watch(company.admin);
  const command = await createAppliance({ env: app.env });
  await record(company, [{ n: 7 }], command.platform.db);
  await command.close();
  await expect.poll(() => pings(watcher)).toEqual([7]);
});

test('a client that stops reading is dropped, and holds nobody else up', async () => {
  const company = await app.company();
  const stalled = await rawSocket(company.admin);
  stalled.on('error', () => {}).pause();
  const healthy = await watch(company.admin);

  for (const n of numbers(400)) await record(company, [{ n, size: 60_000 }]);
  await expect.poll(() => pings(healthy)).toEqual(numbers(400));

  // Writing to a connection that the server has cut is what makes the client notice.
  await eventually(() => stalled.readyState === WebSocket.CLOSED || stalled.ping());
  expect(healthy.closed).toBe(false);
});

test('a frame that is too large closes the socket', async () => {
  const socket = await rawSocket();
  socket.send('x'.repeat(100_000));
  expect((await once(socket, 'close'))[0]).toBe(1009);
});

test.each([
  'null',
  'not json',
  '{"type":"request","id":2,"method":"GET","path":"/health"}',
  '{"type":"hello","id":1,"version":"2","auth":{"headers":"text"}}',
])('the frame %s closes its socket and nothing else', async (frame) => {
  const socket = await rawSocket();
  socket.send(frame);
  await once(socket, 'close');
  expect((await app.anonymous.get('/health')).status).toBe(200);
});

test('a cursor that is too far behind, too old or from the future says to fetch afresh', async () => {
  const company = await app.company();
  const isExpired = async (user, after) => (await ok(user.get(`/events?after=${after}`))).expired;
  // Asking for events puts the user online, which is itself an event.
  await ok(company.admin.get('/events'));
  await eventually(() =>
    app.db.first(
      sql`select 1 from events where tenant_id = ${company.id} and type = 'presence.changed'`,
    ),
  );
  await record(
    company,
    numbers(1500).map((n) => ({ n })),
  );
  const { cursor } = await ok(company.admin.get('/events'));
  expect(await isExpired(company.admin, cursor - 10)).toBe(false);
  expect(await isExpired(company.admin, 0)).toBe(true);
  expect(await isExpired(company.admin, cursor + 1)).toBe(true);

  app.clock.advance(2 * DAY);
  const old = sql`select count(*) as count from events where created_at < ${app.clock.now() - DAY}`;
  await expect.poll(() => app.db.count(old)).toBe(0);
  const later = await Staff.logIn(app, company.admin.email);
  expect(await isExpired(later, cursor - 10)).toBe(true);
  expect(await isExpired(later, cursor)).toBe(false);
});
