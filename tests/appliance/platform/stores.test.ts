import { randomBytes, randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { auditEntries } from '../../../appliance/accounts/audit/audit.ts';
import { createWorkshop } from '../../../appliance/main.ts';
import { Mechanic } from '../../../appliance/operator.ts';
import { loadConfig } from '../../../appliance/platform/config.ts';
import { openStores } from '../../../appliance/platform/files/stores.ts';
import { TestAppliance } from '../../support/appliance.ts';
import { ok, outcome } from '../../support/client.ts';
import { freshEnvironment } from '../../support/environment.ts';
import { freePort } from '../../support/postgres.ts';
import { balcao } from '../../support/process.ts';
import { scratch } from '../../support/releases.ts';
import { png } from '../../support/samples.ts';
import { startSeaweed } from '../../support/seaweed.ts';
import { storedFilesOf } from '../../support/stored-files.ts';

const MEGABYTE = 1024 * 1024;

let seaweed;
beforeAll(async () => (seaweed = await startSeaweed()));
afterAll(() => seaweed?.stop());

const newKey = () => `7/ab/${randomBytes(15).toString('hex')}`;
const keysOf = (store) => Readable.from(store.keys()).toArray();
const mechanicOf = ({ env }) => new Mechanic(createWorkshop({ env, logTo: { write() {} } }));

describe.each(['folder', 'bucket'])('a %s', (kind) => {
  async function open() {
    const config = loadConfig({ BALCAO_HOME: scratch(), ...seaweed.envFor(randomUUID()) });
    return (await openStores(config))[kind];
  }

  test('gives back what was streamed in, whole or by range, and says what is missing', async () => {
    const store = await open();
    const [key, empty, twin] = [newKey(), newKey(), newKey()];
    const chunks = Array.from({ length: 11 }, () => randomBytes(MEGABYTE));
    const whole = Buffer.concat(chunks);
    async function* slowly() {
      yield* chunks.slice(0, 10);
      expect([await store.read(key), await keysOf(store)]).toEqual([null, []]);
      yield chunks[10];
    }
    await store.write(key, slowly());
    await store.write(empty, Readable.from([]));
    expect([await store.sizeOf(key), await store.sizeOf(empty)]).toEqual([whole.length, 0]);
    for (const [from, to] of [
      [0, 0],
      [5 * MEGABYTE - 3, 5 * MEGABYTE + 3],
      [whole.length - 2, whole.length - 1],
    ])
      expect(await buffer(await store.read(key, { from, to }))).toEqual(
        whole.subarray(from, to + 1),
      );
    // More than a pool of connections would hold, if a reader that gives up kept its own.
    for (let time = 0; time < 60; time++) (await store.read(empty)).destroy();
    (await store.read(key)).destroy();

    expect([await store.link(key, twin), await store.link(newKey(), newKey())]).toEqual([
      true,
      false,
    ]);
    for (let time = 0; time < 2; time++) await store.remove(key);
    expect([await store.read(key), await store.sizeOf(key)]).toEqual([null, null]);
    expect((await buffer(await store.read(twin))).equals(whole)).toBe(true);
    expect(new Set(await keysOf(store))).toEqual(new Set([empty, twin]));
    expect(await store.identify()).toBe(await store.identify());
    expect(await store.identify()).not.toBe(await (await open()).identify());
  });

  test.each([1, 11])('keeps nothing of a write that fails after %i MB', async (megabytes) => {
    const [store, cut] = [await open(), new Error('cut short')];
    async function* failing() {
      for (let chunk = 0; chunk < megabytes; chunk++) yield Buffer.alloc(MEGABYTE);
      throw cut;
    }
    await expect(store.write(newKey(), failing())).rejects.toBe(cut);
    expect([await keysOf(store), await seaweed.unfinishedUploads()]).toEqual([[], []]);
  });
});

test('files move into a bucket while serving, go through a backup, and come back to the folder', async () => {
  const app = await new TestAppliance().start();
  onTestFinished(() => app.stop());
  const company = await app.company();
  const { admin } = company;
  const ticket = await company.openTicket(await company.addWebchat());
  const upload = (side) => ticket.visitor.upload('', { name: 'foto.png', content: png(side) });
  const urls = async () => (await admin.messages(ticket)).flatMap(({ media }) => media?.url ?? []);
  const pictures = async () =>
    Promise.all((await urls()).map(async (url) => (await admin.get(url)).bytes));
  async function doctor(env = {}) {
    const { stdout } = await balcao({ ...app.env, ...env }, ['doctor', '--json']);
    return JSON.parse(stdout).findings.find(({ check }) => check === 'bucket');
  }
  await ok(upload(3));

  const env = seaweed.envFor(randomUUID());
  await expect(mechanicOf({ env: { ...app.env, ...env } }).moveFiles('bucket')).rejects.toThrow(
    'does not use this bucket yet',
  );
  await app.restart({ env });
  await ok(upload(4));
  expect([await pictures(), storedFilesOf(company).length]).toEqual([[png(3), png(4)], 1]);
  expect(await doctor()).toMatchObject({
    level: 'warning',
    fix: expect.stringContaining('files move'),
  });
  expect((await balcao(app.env, ['files', 'move', '--to', 'bucket'])).stdout).toContain(
    'checked: 1',
  );
  expect([await pictures(), storedFilesOf(company)]).toEqual([[png(3), png(4)], []]);
  await expect(
    mechanicOf({ env: { ...app.env, BALCAO_S3_SECRET: 'errado' } }).tryBucket(),
  ).rejects.toThrow(/cannot be used.*signature/);

  const [url] = await urls();
  const part = await admin.get(url, { range: 'bytes=1-3' });
  expect([part.status, part.body, part.headers.get('x-amz-request-id')]).toEqual([
    206,
    'PNG',
    null,
  ]);
  expect((await admin.get(`${url}?form=thumbnail`)).headers.get('content-type')).toBe('image/webp');

  // With the bucket away, text still flows and a file is refused as something to try again.
  await app.restart({ env: { BALCAO_S3_URL: `http://127.0.0.1:${await freePort()}` } });
  expect([
    await outcome(upload(5)),
    await outcome(admin.get(url)),
    await outcome(admin.reply(ticket, 'oi')),
  ]).toEqual(['503 ERR_UNAVAILABLE', '503 ERR_UNAVAILABLE', '200']);
  await app.restart({ env });

  const backup = await app.operator.backUp({ out: join(scratch(), 'backup.tar') });
  expect(backup).toMatchObject({ files: 2, missingFiles: 0 });
  await app.runtime.close();
  app.env = { ...(await freshEnvironment({ empty: true })), ...seaweed.envFor(randomUUID()) };
  await mechanicOf(app).restoreBackup(backup.file);
  expect(await mechanicOf(app).tryBucket()).toEqual({ filesLeft: 0 });
  expect(await mechanicOf(app).moveFiles('folder')).toEqual({ files: 2 });
  await app.start({ env: { BALCAO_S3_BUCKET: undefined } });
  expect(await pictures()).toEqual([png(3), png(4)]);
  expect(
    await app.db
      .acrossTenants(auditEntries)
      .where('action', 'like', 'files.%')
      .orderBy('id')
      .pluck('action'),
  ).toEqual(['files.moved-to-bucket', 'files.copied-to-folder']);
});
