import type { Capabilities } from '../../contract/capabilities.ts';
import { capabilitiesOf } from '../../desk/channels/capabilities.ts';
import { movingWork, type WorkMove } from '../../desk/channels/hooks.ts';
import type { Providers } from '../../desk/desk.ts';
import { announceList } from '../../desk/lists.ts';
import { sizeLimitOf } from '../../desk/messages/compose.ts';
import { fromJson, toJson } from '../../platform/db/json.ts';
import { sql } from '../../platform/db/sql.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { fileOf, type Attachment } from '../../platform/files/attachment.ts';
import { on } from '../../platform/hooks.ts';
import { OUTREACH_SIGNAL } from '../budget/budget.ts';
import { sameTemplateOn } from '../budget/outreach.ts';
import { apiConfigs } from '../external/tables.ts';
import { followUps, followUpSteps } from '../follow-ups/tables.ts';
import { lockTunnel, stepsOf } from '../follow-ups/tunnels.ts';
import { fileRowsOf } from './queries.ts';
import { campaigns } from './tables.ts';

interface Target extends Pick<WorkMove, 'to'> {
  can: Capabilities;
  /** It has a reply window that the old channel had not, so most free text would be skipped. */
  isStricter: boolean;
}

const fits = (rows: Attachment[], { can }: Target) =>
  rows.map(fileOf).every((file) => !file || file.size <= sizeLimitOf(file, can));

/** One under way is paused: it may be what got the old number banned. */
async function moveCampaign(tx: Tx, id: number, target: Target): Promise<boolean> {
  const campaign = await tx.lock(campaigns, sql`id = ${id}`);
  if (!campaign || target.isStricter || !fits(await fileRowsOf(tx, id), target)) return false;
  const content = fromJson(campaign.content);
  const template = content.template && (await sameTemplateOn(tx, target.to, content.template));
  if (template === null) return false;
  await tx.update(campaigns, campaign, {
    channel_id: target.to.id,
    content: toJson({ ...content, template }),
    ...(campaign.status === 'processing' && { status: 'paused', pause: 'moved' }),
  });
  return true;
}

/** Where there is no reply window, its steps need no templates. */
async function moveTunnel(tx: Tx, id: number, target: Target): Promise<boolean> {
  const tunnel = await lockTunnel(tx, target.to.tenant_id, id, 'change');
  const steps = await stepsOf(tx, id);
  if (target.isStricter || !fits(steps, target)) return false;
  const changes = [];
  for (const step of steps) {
    const chosen = target.can.windowHours === null ? null : fromJson(step.template);
    const template = chosen && (await sameTemplateOn(tx, target.to, chosen));
    if (chosen && !template) return false;
    changes.push({ step, template: template && toJson(template) });
  }
  for (const { step, template } of changes) await tx.update(followUpSteps, step, { template });
  await tx.update(followUps, tunnel, { channel_id: target.to.id });
  return true;
}

/** What sends by itself follows a channel's work, if the other channel can send it. */
export const moveSenders = (providers: Providers) =>
  on(movingWork, async (tx, { from, to, senders }) => {
    const can = capabilitiesOf(providers, to);
    const isStricter =
      can.windowHours !== null && capabilitiesOf(providers, from).windowHours === null;
    const target = { to, can, isStricter };
    const [tenantId, onOld] = [from.tenant_id, { channel_id: from.id }];
    const note = (name: string, isMoved: boolean) => senders[isMoved ? 'moved' : 'left'].push(name);

    const unfinished = tx.table(campaigns, tenantId).where(onOld).whereNot({ status: 'finished' });
    for (const { id, name } of await unfinished.orderBy('id'))
      note(name, await moveCampaign(tx, id, target));
    for (const { id, name } of await tx.table(followUps, tenantId).where(onOld).orderBy('id'))
      note(name, await moveTunnel(tx, id, target));
    for (const config of await tx.table(apiConfigs, tenantId).where(onOld).orderBy('id')) {
      await tx.update(apiConfigs, config, { channel_id: to.id });
      note(config.name, true);
    }
    announceList(tx, tenantId, 'campaigns');
    announceList(tx, tenantId, 'followUps');
    tx.signal(OUTREACH_SIGNAL);
  });
