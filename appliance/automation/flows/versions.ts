import { audit, type Author } from '../../accounts/audit/audit.ts';
import { Refusal } from '../../contract/errors.ts';
import { fileIdsIn, flowLimits, type Graph } from '../../contract/flow-graph.ts';
import { blocksPublishing, problemsOf, problemTexts } from '../../contract/flow-problems.ts';
import { announceList } from '../../desk/lists.ts';
import { DAY } from '../../platform/clock.ts';
import { fromJson, toJson } from '../../platform/db/json.ts';
import type { Reader } from '../../platform/db/reader.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { dropFiles } from './files.ts';
import { choicesOf, filesOf, isOnInstagram, lockFlow, presentFile } from './queries.ts';
import { flowFiles, flows, flowVersions, type FlowRow } from './tables.ts';

/** Well past the longest wait for an answer. A conversation that outlives its version goes to a person. */
const KEPT_FOR_CONVERSATIONS = 30 * DAY;

const versionsOf = (db: Reader, { id, tenant_id }: FlowRow) =>
  db.table(flowVersions, tenant_id).where({ flow_id: id });

async function lockAt(tx: Tx, tenantId: number, id: number, revision?: number): Promise<FlowRow> {
  const flow = await lockFlow(tx, tenantId, id);
  if (revision !== undefined && revision !== flow.revision) throw new Refusal('ERR_FLOW_CHANGED');
  return flow;
}

export async function saveDraft(
  tx: Tx,
  tenantId: number,
  id: number,
  { graph, revision }: { graph: Graph; revision: number },
): Promise<FlowRow> {
  const flow = await lockAt(tx, tenantId, id, revision);
  const draft = toJson(graph);
  const is_changed = draft !== (await versionsOf(tx, flow).whereNull('replaced_at').first())?.graph;
  if (is_changed !== flow.is_changed) announceList(tx, tenantId, 'flows');
  return tx.update(flows, flow, { draft, is_changed, revision: revision + 1, updated_at: tx.now });
}

async function requireSound(tx: Tx, flow: FlowRow, graph: Graph): Promise<void> {
  const files = (await filesOf(tx, flow)).map(presentFile);
  const known = {
    ...(await choicesOf(tx, flow.tenant_id)),
    files,
    isOnInstagram: await isOnInstagram(tx, flow),
  };
  const problems = problemsOf(graph, known).filter(blocksPublishing);
  const [first] = problems;
  if (!first) return;
  const step = graph.steps.find(({ id }) => id === first.stepId);
  const place = step ? step.name || step.id : 'rules';
  throw new Refusal('ERR_FLOW_UNFINISHED', { problems }, `${place}: ${problemTexts[first.code]}`);
}

/** Removes old versions, and the files that no remaining one sends. */
async function prune(tx: Tx, flow: FlowRow, newest: number): Promise<void> {
  await versionsOf(tx, flow)
    .where('version', '<=', newest - flowLimits.versions)
    .where('replaced_at', '<', tx.now - KEPT_FOR_CONVERSATIONS)
    .delete();
  const oldest = (await versionsOf(tx, flow).orderBy('version').first('version'))?.version ?? 0;
  const files = await filesOf(tx, flow);
  await dropFiles(
    tx,
    files.filter(({ last_version }) => (last_version ?? 0) < oldest),
  );
}

export async function publishFlow(
  tx: Tx,
  author: Author,
  username: string,
  id: number,
  revision?: number,
): Promise<void> {
  const flow = await lockAt(tx, author.tenantId, id, revision);
  if (!flow.is_changed) return;
  const graph = fromJson(flow.draft);
  await requireSound(tx, flow, graph);
  const version = (flow.version ?? 0) + 1;
  await versionsOf(tx, flow).whereNull('replaced_at').update({ replaced_at: tx.now });
  await tx.insert(flowVersions, {
    tenant_id: flow.tenant_id,
    flow_id: id,
    version,
    graph: flow.draft,
    username,
    published_at: tx.now,
  });
  await tx
    .table(flowFiles, flow.tenant_id)
    .where({ flow_id: id })
    .whereIn('id', fileIdsIn(graph))
    .update({ last_version: version });
  await tx.update(flows, flow, { version, is_changed: false, updated_at: tx.now });
  await prune(tx, flow, version);
  await audit(tx, author, 'flow.published', id, { version });
  announceList(tx, flow.tenant_id, 'flows');
}

export async function listVersions(db: Reader, flow: FlowRow) {
  const rows = await versionsOf(db, flow).orderBy('version', 'desc').limit(flowLimits.versions);
  return rows.map(({ version, username, published_at, graph }) => ({
    version,
    username,
    publishedAt: new Date(published_at).toISOString(),
    graph: fromJson(graph),
  }));
}
