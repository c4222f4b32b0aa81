import { randomUUID } from 'node:crypto';
import { readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { audit, auditEntries, operatorIn, operatorName } from '../accounts/audit/audit.ts';
import { isSetUp } from '../accounts/tenants/tenants.ts';
import { MAIN_TENANT_ID } from '../contract/tenants.ts';
import { MINUTE } from '../platform/clock.ts';
import { saveSetting } from '../platform/config.ts';
import { writeDurably } from '../platform/files/durable.ts';
import type { Platform } from '../platform/platform.ts';
import { Poller } from '../platform/poller.ts';

// Settings must be changeable while the database is broken or not yet made. So a change leaves a
// note in the data folder, and a server moves it to the audit log.

const Note = z.object({ name: z.string(), operator: z.string().optional(), at: z.number() });

const folderIn = (home: string) => join(home, 'setting-notes');

export async function changeSetting(home: string, name: string, value: string | null) {
  const saved = () => readFile(join(home, 'config.json'), 'utf8').catch(() => '');
  const before = await saved();
  await saveSetting(home, name, value);
  if ((await saved()) === before) return;
  const note: z.infer<typeof Note> = { name, operator: operatorName(), at: Date.now() };
  await writeDurably(join(folderIn(home), `${randomUUID()}.json`), JSON.stringify(note));
}

export const settingNotesReader = ({ config, db, log }: Platform) =>
  new Poller(log.child({ part: 'setting notes' }), MINUTE, async () => {
    const folder = folderIn(config.home);
    const files = (await readdir(folder).catch(() => [])).filter((file) => file.endsWith('.json'));
    if (files.length === 0 || !(await isSetUp(db))) return;
    for (const path of files.map((file) => join(folder, file))) {
      // Another process of this host may have taken it.
      const text = await readFile(path, 'utf8').catch(() => null);
      if (text === null) continue;
      const { at, ...details } = Note.parse(JSON.parse(text));
      await db.write(async (tx) => {
        await tx.lockName('setting notes');
        const entry = { action: 'config.changed', created_at: at } as const;
        if (!(await tx.table(auditEntries, MAIN_TENANT_ID).where(entry).first()))
          await audit(tx, operatorIn(MAIN_TENANT_ID), entry.action, null, details, at);
      });
      await rm(path, { force: true });
    }
  });
