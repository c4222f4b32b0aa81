import { audit, type Author } from '../../accounts/audit/audit.ts';
import { tenantOf } from '../../accounts/tenants/tenants.ts';
import { Refusal } from '../../contract/errors.ts';
import { blankGraph, flowLimits } from '../../contract/flow-graph.ts';
import type { FlowChanges, NewFlow } from '../../contract/flows.ts';
import { purgingChannel } from '../../desk/channels/hooks.ts';
import { findChannel } from '../../desk/channels/queries.ts';
import { parseTypedPhone, phoneKey } from '../../desk/contacts/phones.ts';
import { announceList } from '../../desk/lists.ts';
import { toJson } from '../../platform/db/json.ts';
import { sql } from '../../platform/db/sql.ts';
import { unlessTaken, type Tx } from '../../platform/db/transaction.ts';
import { on } from '../../platform/hooks.ts';
import { botSessions } from '../bots/sessions.ts';
import { dropFiles } from './files.ts';
import { requireFitForInstagram } from './instagram.ts';
import { filesOf, lockFlow } from './queries.ts';
import { channelFlows, flows, keywords, type FlowRow } from './tables.ts';

const nameTaken = () => new Refusal('ERR_FLOW_NAME_EXISTS', { field: 'name' });

/** A phone tests one flow at a time, so this takes it from any other. */
async function takeTestNumber(tx: Tx, tenantId: number, typed: string): Promise<string> {
  const { country } = await tenantOf(tx, tenantId);
  let number: string;
  try {
    number = phoneKey(parseTypedPhone(typed, country));
  } catch {
    throw new Refusal('ERR_INVALID_PHONE', { field: 'testNumber' }, typed);
  }
  await tx.table(flows, tenantId).where({ test_number: number }).update({ test_number: null });
  return number;
}

async function takeChannels(tx: Tx, { id, tenant_id }: FlowRow, channelIds: number[]) {
  await tx.table(channelFlows, tenant_id).where({ flow_id: id }).delete();
  for (const channelId of channelIds) {
    await findChannel(tx, tenant_id, channelId);
    await tx.run(sql`
      insert into channel_flows (tenant_id, channel_id, flow_id) values (${tenant_id}, ${channelId}, ${id})
      on conflict (channel_id) do update set flow_id = excluded.flow_id`);
  }
}

async function configure(tx: Tx, flow: FlowRow, changes: FlowChanges): Promise<FlowRow> {
  const { whatsappIds, testNumber } = changes;
  if (whatsappIds) {
    await takeChannels(tx, flow, whatsappIds);
    await requireFitForInstagram(tx, flow, 'whatsappIds');
  }
  announceList(tx, flow.tenant_id, 'flows');
  const columns = {
    name: changes.name,
    description: changes.description,
    is_active: changes.isActive,
    is_for_transfer: changes.availableForTransfer,
    is_for_crm: changes.availableInCrm,
    test_number: testNumber
      ? await takeTestNumber(tx, flow.tenant_id, testNumber)
      : testNumber === undefined
        ? undefined
        : null,
    updated_at: tx.now,
  };
  return unlessTaken(tx.update(flows, flow, columns), nameTaken);
}

export async function createFlow(tx: Tx, author: Author, input: NewFlow): Promise<FlowRow> {
  const { name, graph = blankGraph() } = input;
  const { tenantId } = author;
  if (
    (await tx.count(sql`select count(*) as count from flows where tenant_id = ${tenantId}`)) >=
    flowLimits.flows
  )
    throw new Refusal('ERR_FLOW_LIMIT', { limit: flowLimits.flows });
  const flow = await unlessTaken(
    tx.insert(flows, { tenant_id: tenantId, name, draft: toJson(graph), updated_at: tx.now }),
    nameTaken,
  );
  await audit(tx, author, 'flow.created', flow.id, { name });
  return configure(tx, flow, input);
}

export async function updateFlow(
  tx: Tx,
  author: Author,
  id: number,
  changes: FlowChanges,
): Promise<FlowRow> {
  const flow = await lockFlow(tx, author.tenantId, id);
  await audit(tx, author, 'flow.changed', id);
  return configure(tx, flow, changes);
}

export async function deleteFlow(tx: Tx, author: Author, id: number): Promise<void> {
  const { tenantId } = author;
  const flow = await lockFlow(tx, tenantId, id);
  if (await tx.table(botSessions, tenantId).where({ kind: 'flow', bot_id: id }).first('id'))
    throw new Refusal('ERR_AUTO_REPLY_RELATIONED_TICKET');
  await dropFiles(tx, await filesOf(tx, flow));
  await tx.table(flows, tenantId).where({ id }).delete();
  await audit(tx, author, 'flow.deleted', id, { name: flow.name });
  announceList(tx, tenantId, 'flows');
  announceList(tx, tenantId, 'keywords');
}

export const leaveDeletedChannel = on(purgingChannel, async (tx, { id, tenant_id }) => {
  await tx.table(channelFlows, tenant_id).where({ channel_id: id }).delete();
  await tx.table(keywords, tenant_id).where({ channel_id: id }).delete();
  announceList(tx, tenant_id, 'flows');
  announceList(tx, tenant_id, 'keywords');
});
