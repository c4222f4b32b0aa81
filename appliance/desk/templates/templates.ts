import { byName } from '../../accounts/names.ts';
import { Refusal } from '../../contract/errors.ts';
import type { Template, TemplateContent } from '../../contract/templates.ts';
import { fromJson, toJson, type Json } from '../../platform/db/json.ts';
import type { Reader } from '../../platform/db/reader.ts';
import { sql } from '../../platform/db/sql.ts';
import { defineTable } from '../../platform/db/tables.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { defineJob, worker } from '../../platform/jobs/job.ts';
import { capabilitiesOf } from '../channels/capabilities.ts';
import { askProvider } from '../channels/provider-calls.ts';
import { findChannel } from '../channels/queries.ts';
import type { ChannelRef, ChannelRow } from '../channels/tables.ts';
import type { Desk } from '../desk.ts';

export interface TemplateRow {
  id: number;
  tenant_id: number;
  channel_id: number;
  name: string;
  language: string;
  content: Json<TemplateContent>;
}

export const templates = defineTable<TemplateRow>('templates', {
  tenant: 'tenant_id',
  retention: 'forever',
});

export async function templatesOf(db: Reader, channel: ChannelRef): Promise<Template[]> {
  const rows = await db
    .table(templates, channel.tenant_id)
    .where({ channel_id: channel.id })
    .orderBy('language');
  return rows.sort(byName).map(({ id, content }) => ({ ...fromJson(content), id }));
}

export async function findTemplate(db: Reader, channel: ChannelRef, id: number) {
  const row = await db
    .table(templates, channel.tenant_id)
    .where({ id, channel_id: channel.id })
    .first();
  if (!row) throw new Refusal('ERR_NO_TEMPLATE_FOUND');
  return fromJson(row.content);
}

export async function templateNamed(
  db: Reader,
  channel: ChannelRef,
  { name, language }: Pick<TemplateContent, 'name' | 'language'>,
): Promise<Template | undefined> {
  const row = await db.first<TemplateRow>(
    sql`select id, content from templates where channel_id = ${channel.id} and name = ${name} and language = ${language}`,
  );
  return row && { ...fromJson(row.content), id: row.id };
}

/** A template keeps its id for as long as its name and language exist. */
async function replaceTemplates(
  tx: Tx,
  channel: ChannelRef,
  fetched: readonly TemplateContent[],
): Promise<void> {
  await tx.lockName(`templates ${channel.id}`);
  const stored = await tx.table(templates, channel.tenant_id).where({ channel_id: channel.id });
  const before = new Map(stored.map((row) => [`${row.name} ${row.language}`, row]));
  for (const [key, template] of new Map(
    fetched.map((each) => [`${each.name} ${each.language}`, each]),
  )) {
    const [row, content] = [before.get(key), toJson(template)];
    before.delete(key);
    if (!row)
      await tx.insert(templates, {
        tenant_id: channel.tenant_id,
        channel_id: channel.id,
        name: template.name,
        language: template.language,
        content,
      });
    else if (row.content !== content) await tx.update(templates, row, { content });
  }
  for (const { id } of before.values()) await tx.run(sql`delete from templates where id = ${id}`);
}

export async function syncTemplates(desk: Desk, channel: ChannelRow): Promise<void> {
  const fetched = await askProvider(desk, channel, (client) => client.listTemplates?.());
  await desk.db.write((tx) => replaceTemplates(tx, channel, fetched));
}

export const refreshTemplates = defineJob<ChannelRef>('templates.refresh', {
  attempts: 4,
  concurrency: 4,
});

export const templateWorker = (desk: Desk) =>
  worker(refreshTemplates, {
    async run({ id, tenant_id }) {
      const channel = await findChannel(desk.db, tenant_id, id);
      if (channel.status === 'connected' && capabilitiesOf(desk.providers, channel).templates)
        await syncTemplates(desk, channel);
    },
  });
