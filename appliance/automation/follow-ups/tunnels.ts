import { audit, type Author } from '../../accounts/audit/audit.ts';
import { requirePlan } from '../../accounts/plans/gate.ts';
import { Refusal } from '../../contract/errors.ts';
import { followUpLimits, type FollowUpDraft, type StepDraft } from '../../contract/follow-ups.ts';
import { capabilitiesOf } from '../../desk/channels/capabilities.ts';
import type { ChannelRow } from '../../desk/channels/tables.ts';
import type { Providers } from '../../desk/desk.ts';
import { announceList } from '../../desk/lists.ts';
import { requireSizes } from '../../desk/messages/compose.ts';
import { toJson } from '../../platform/db/json.ts';
import type { Reader } from '../../platform/db/reader.ts';
import { isIn, sql } from '../../platform/db/sql.ts';
import { unlessTaken, type Tx } from '../../platform/db/transaction.ts';
import { attachmentColumns, fileOf, requireContent } from '../../platform/files/attachment.ts';
import { discardAfterCommit } from '../../platform/files/discarding.ts';
import type { StoredFile } from '../../platform/files/store.ts';
import { findTemplate } from '../../desk/templates/templates.ts';
import { OUTREACH_SIGNAL } from '../budget/budget.ts';
import { channelToSendBy, chooseTemplate } from '../budget/outreach.ts';
import { followUps, followUpSteps, type StepRow, type TunnelRow } from './tables.ts';

export const stepsOf = (db: Reader, tunnelId: number) =>
  db.all<StepRow>(
    sql`select * from follow_up_steps where follow_up_id = ${tunnelId} order by position`,
  );

export async function lockTunnel(tx: Tx, tenantId: number, id: number, mode: 'change' | 'share') {
  const tunnel = await tx.lock(followUps, sql`tenant_id = ${tenantId} and id = ${id}`, mode);
  if (!tunnel) throw new Refusal('ERR_NO_FOLLOW_UP_FOUND');
  return tunnel;
}

async function templateOf(tx: Tx, channel: ChannelRow, step: StepDraft, file?: StoredFile) {
  if (!step.template) return null;
  const { headerFile } = await findTemplate(tx, channel, step.template.templateId);
  if (headerFile && !file) throw new Refusal('ERR_FOLLOW_UP_TEMPLATE_FILE');
  return toJson(await chooseTemplate(tx, channel, step.template, headerFile ? file : undefined));
}

async function replaceSteps(
  tx: Tx,
  tunnel: TunnelRow,
  channel: ChannelRow,
  steps: readonly StepDraft[],
  uploads: readonly StoredFile[],
): Promise<StoredFile[]> {
  const before = await stepsOf(tx, tunnel.id);
  const left = new Map(before.map((step) => [step.id, step]));
  const unused = [...uploads];
  const files: StoredFile[] = [];
  for (const [index, step] of steps.entries()) {
    const saved = left.get(step.id ?? 0);
    left.delete(step.id ?? 0);
    const kept = (step.file === 'keep' && saved && fileOf(saved)) || undefined;
    const file = step.file === 'new' ? unused.shift() : kept;
    if (step.file === 'new' && !file)
      throw new Refusal(
        'ERR_INVALID_INPUT',
        { field: 'files' },
        `step ${index + 1} lacks its file`,
      );
    requireContent(step.body, file !== undefined, `steps.${index}.body`);
    if (file) files.push(file);
    const columns = {
      ...attachmentColumns(file),
      position: index + 1,
      minutes: step.minutes,
      counted_from: step.countedFrom,
      body: step.body,
      template: await templateOf(tx, channel, step, file),
    };
    const owner = { tenant_id: tunnel.tenant_id, follow_up_id: tunnel.id };
    await (saved
      ? tx.update(followUpSteps, saved, columns)
      : tx.insert(followUpSteps, { ...owner, ...columns }));
  }
  const gone = [...left.keys()];
  await tx.run(sql`
    delete from follow_up_sendings where follow_up_id = ${tunnel.id} and status = 'pending' and ${isIn(sql`step_id`, gone)}`);
  await tx.run(sql`delete from follow_up_steps where ${isIn(sql`id`, gone)}`);
  const keys = [...before.map(({ file_key }) => file_key), ...unused.map(({ key }) => key)];
  discardAfterCommit(
    tx,
    keys.filter((key) => !files.some((file) => file.key === key)),
  );
  return files;
}

/** Without `id` it makes a new one. */
export async function saveTunnel(
  tx: Tx,
  providers: Providers,
  author: Author,
  { id, ...draft }: FollowUpDraft & { id?: number },
  uploads: readonly StoredFile[],
): Promise<number> {
  const { tenantId } = author;
  await requirePlan(tx, tenantId, 'campaigns');
  const saved = id ? await lockTunnel(tx, tenantId, id, 'change') : undefined;
  const channel = await channelToSendBy(tx, tenantId, draft.whatsappId);
  const others = sql`select count(*) as count from follow_ups where tenant_id = ${tenantId}`;
  if (!saved && (await tx.count(others)) >= followUpLimits.tunnels)
    throw new Refusal('ERR_TOO_MANY_FOLLOW_UPS', { limit: followUpLimits.tunnels });
  const columns = {
    name: draft.name,
    channel_id: channel.id,
    start_time: draft.startTime,
    is_stopped_by_reply: draft.stopsOnReply,
    is_active: draft.isActive,
  };
  const tunnel = await unlessTaken(
    saved
      ? tx.update(followUps, saved, columns)
      : tx.insert(followUps, { ...columns, tenant_id: tenantId }),
    () => new Refusal('ERR_FOLLOW_UP_NAME_EXISTS', { field: 'name' }),
  );
  const files = await replaceSteps(tx, tunnel, channel, draft.steps, uploads);
  requireSizes(files, capabilitiesOf(providers, channel));
  await audit(tx, author, saved ? 'follow-up.changed' : 'follow-up.created', tunnel.id, {
    name: tunnel.name,
  });
  announceList(tx, tenantId, 'followUps');
  tx.signal(OUTREACH_SIGNAL);
  return tunnel.id;
}

export async function deleteTunnel(tx: Tx, author: Author, id: number): Promise<void> {
  const { name } = await lockTunnel(tx, author.tenantId, id, 'change');
  discardAfterCommit(
    tx,
    (await stepsOf(tx, id)).map(({ file_key }) => file_key),
  );
  await tx.run(sql`delete from follow_ups where id = ${id}`);
  await audit(tx, author, 'follow-up.deleted', id, { name });
  announceList(tx, author.tenantId, 'followUps');
}
