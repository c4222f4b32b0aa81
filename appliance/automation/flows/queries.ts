import { byName } from '../../accounts/names.ts';
import { settingsOf } from '../../accounts/settings/settings.ts';
import { Refusal } from '../../contract/errors.ts';
import type { Named } from '../../contract/fields.ts';
import type { Flow, FlowChoices, FlowDraft, FlowFile } from '../../contract/flows.ts';
import { fromJson } from '../../platform/db/json.ts';
import type { Reader } from '../../platform/db/reader.ts';
import { sql, Sql } from '../../platform/db/sql.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { channelFlows, flowFiles, flows, type FlowFileRow, type FlowRow } from './tables.ts';

function found<Row>(flow: Row | undefined): Row {
  if (!flow) throw new Refusal('ERR_NO_AUTO_REPLY_FOUND');
  return flow;
}

export const findFlow = async (db: Reader, tenantId: number, id: number) =>
  found(await db.table(flows, tenantId).where({ id }).first());

export const lockFlow = async (tx: Tx, tenantId: number, id: number, mode?: 'share') =>
  found(await tx.lock(flows, sql`tenant_id = ${tenantId} and id = ${id}`, mode));

/** Leaves out the drafts, which are large. */
export async function listFlows(db: Reader, tenantId: number): Promise<Flow[]> {
  const rows = await db.all<Omit<FlowRow, 'draft'>>(sql`
    select id, name, description, is_active, is_for_transfer, is_for_crm, test_number, version, is_changed, updated_at
    from flows where tenant_id = ${tenantId}`);
  const defaults = await db.table(channelFlows, tenantId).orderBy('channel_id');
  const channelsOf = (id: number) =>
    defaults.filter(({ flow_id }) => flow_id === id).map(({ channel_id }) => channel_id);
  return rows.sort(byName).map((row) => ({
    id: row.id,
    name: row.name,
    description: row.description,
    isActive: row.is_active,
    availableForTransfer: row.is_for_transfer,
    availableInCrm: row.is_for_crm,
    testNumber: row.test_number,
    whatsappIds: channelsOf(row.id),
    version: row.version,
    hasChanges: row.is_changed,
    updatedAt: new Date(row.updated_at).toISOString(),
  }));
}

export const showFlow = async (db: Reader, tenantId: number, id: number) =>
  found((await listFlows(db, tenantId)).find((flow) => flow.id === id));

export const presentFile = (row: FlowFileRow): FlowFile => ({
  id: row.id,
  name: row.file_name ?? '',
  mimeType: row.file_type ?? '',
  size: row.file_size ?? 0,
});

export const filesOf = (db: Reader, flow: FlowRow) =>
  db.table(flowFiles, flow.tenant_id).where({ flow_id: flow.id }).orderBy('id');

/** Whether an Instagram channel names the flow, as its default or in a keyword of its own. */
export const isOnInstagram = async (db: Reader, { id, tenant_id }: FlowRow) =>
  Boolean(
    await db.first(sql`
      select 1 from channels where tenant_id = ${tenant_id} and coalesce(network, type) = 'instagram' and id in (
        select channel_id from channel_flows where flow_id = ${id}
        union select channel_id from keywords where flow_id = ${id} and is_active)`),
  );

export async function showDraft(db: Reader, tenantId: number, id: number): Promise<FlowDraft> {
  const flow = await findFlow(db, tenantId, id);
  return {
    ...(await showFlow(db, tenantId, id)),
    graph: fromJson(flow.draft),
    revision: flow.revision,
    files: (await filesOf(db, flow)).map(presentFile),
    isOnInstagram: await isOnInstagram(db, flow),
  };
}

export async function choicesOf(db: Reader, tenantId: number): Promise<FlowChoices> {
  const active = async (table: string) =>
    (
      await db.all<Named>(
        sql`select id, name from ${new Sql(table)} where tenant_id = ${tenantId} and is_active`,
      )
    ).sort(byName);
  const lanes = await db.all<Named & { owner: string | null }>(sql`
    select l.id, l.name, u.name as owner from lanes l left join users u on u.id = l.user_id
    where l.tenant_id = ${tenantId} order by coalesce(l.user_id, 0), l.position`);
  const isPrivate = (await settingsOf(db, tenantId)).lanePerUser;
  return {
    queue: await active('queues'),
    user: await active('users'),
    tag: await active('tags'),
    lane: lanes
      .filter(({ owner }) => (owner !== null) === isPrivate)
      .map(({ id, name, owner }) => ({ id, name: owner ? `${name} (${owner})` : name })),
    followUp: await active('follow_ups'),
  };
}
