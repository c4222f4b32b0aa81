import { changeAccess } from '../../accounts/access/changes.ts';
import { audit, type Author } from '../../accounts/audit/audit.ts';
import { requirePlan } from '../../accounts/plans/gate.ts';
import {
  deletingQueue,
  linkingIntegration,
  listQueues,
  lockQueue,
  routingOf,
} from '../../accounts/queues/queues.ts';
import { invalidInput, Refusal } from '../../contract/errors.ts';
import {
  SecretField,
  type Integration,
  type IntegrationSettings,
} from '../../contract/integrations.ts';
import { announceList } from '../../desk/lists.ts';
import { fromJson, toJson } from '../../platform/db/json.ts';
import type { Reader } from '../../platform/db/reader.ts';
import { sql } from '../../platform/db/sql.ts';
import { unlessTaken, type Tx } from '../../platform/db/transaction.ts';
import { on } from '../../platform/hooks.ts';
import type { Secrets } from '../../platform/secrets.ts';
import type { ServiceFailure } from '../../platform/service-call.ts';
import { wakeAllOf } from '../bots/sessions.ts';
import { faultOf } from '../faults.ts';
import { saveWebhook } from '../webhooks/webhooks.ts';
import { requireSecrets, sealed, secretsOf, settingsOf, withSavedSecrets } from './secrets.ts';
import { integrations, type IntegrationRow } from './tables.ts';

export async function findIntegration(
  db: Reader,
  tenantId: number,
  id: number,
): Promise<IntegrationRow> {
  const row = await db.table(integrations, tenantId).where({ id }).first();
  if (!row) throw new Refusal('ERR_NO_INTEGRATION_FOUND');
  return row;
}

export function presentIntegration(secrets: Secrets, row: IntegrationRow): Integration {
  const kept = secretsOf(secrets, row);
  return {
    ...fromJson(row.settings),
    id: row.id,
    savedSecrets: SecretField.options.filter((field) => kept[field]),
    fault: fromJson(row.fault),
  };
}

export function requireComplete(settings: IntegrationSettings): void {
  requireSecrets(settings);
  if ('voice' in settings && settings.responseFormat !== 'text' && !settings.voice)
    throw invalidInput([
      { path: 'voice', code: 'too_small', message: 'Spoken replies need a voice' },
    ]);
}

/** Without an `id`, it creates one. */
export async function saveIntegration(
  tx: Tx,
  secrets: Secrets,
  author: Author,
  given: IntegrationSettings,
  id?: number,
): Promise<IntegrationRow> {
  const { tenantId } = author;
  await changeAccess(tx, tenantId);
  const saved = id === undefined ? undefined : await findIntegration(tx, tenantId, id);
  for (const queueId of [given.transferQueueId, given.errorQueueId])
    if (queueId) await lockQueue(tx, tenantId, queueId, 'share');
  await requirePlan(tx, tenantId, 'integrations');
  const settings = withSavedSecrets(given, saved && settingsOf(secrets, saved));
  requireComplete(settings);

  const fields = { ...sealed(secrets, tenantId, settings), name: settings.name, fault: null };
  const row = await unlessTaken(
    saved
      ? tx.update(integrations, saved, fields)
      : tx.insert(integrations, { ...fields, tenant_id: tenantId }),
    () => new Refusal('ERR_INTEGRATION_NAME_EXISTS', { field: 'name' }),
  );
  const target =
    settings.type === 'webhook' ? { url: settings.url, secret: settings.secret ?? '' } : null;
  await saveWebhook(tx, secrets, tenantId, { kind: 'integration', id: row.id }, target);
  await audit(tx, author, saved ? 'integration.changed' : 'integration.created', row.id, {
    name: row.name,
  });
  announceList(tx, tenantId, 'integrations');
  return row;
}

export async function deleteIntegration(
  tx: Tx,
  secrets: Secrets,
  author: Author,
  id: number,
): Promise<void> {
  const { tenantId } = author;
  await changeAccess(tx, tenantId);
  const { name } = await findIntegration(tx, tenantId, id);
  const user = (await listQueues(tx, tenantId)).find(
    (queue) => routingOf(queue).integrationId === id,
  );
  if (user) throw new Refusal('ERR_INTEGRATION_IN_USE', { name: user.name }, user.name);
  await tx.table(integrations, tenantId).where({ id }).delete();
  await saveWebhook(tx, secrets, tenantId, { kind: 'integration', id }, null);
  await wakeAllOf(tx, tenantId, { kind: 'integration', id });
  await audit(tx, author, 'integration.deleted', id, { name });
  announceList(tx, tenantId, 'integrations');
}

/** Keeps why it failed for its admins, or with null, that it works again. */
export async function noteFault(
  tx: Tx,
  tenantId: number,
  id: number,
  failure: ServiceFailure | null,
): Promise<void> {
  const changed = await tx.run(sql`
    update integrations set fault = ${failure && faultOf(failure, tx.now)} where id = ${id} and ${failure ? sql`true` : sql`fault is not null`}`);
  if (changed > 0) announceList(tx, tenantId, 'integrations');
}

export const checkLinkedIntegration = on(linkingIntegration, async (tx, { tenantId, id }) => {
  await findIntegration(tx, tenantId, id);
});

export const unlinkDeletedQueue = on(deletingQueue, async (tx, queue) => {
  const unless = (id: number | null) => (id === queue.id ? null : id);
  for (const row of await tx.table(integrations, queue.tenant_id)) {
    const settings = fromJson(row.settings);
    const queueIds = {
      transferQueueId: unless(settings.transferQueueId),
      errorQueueId: unless(settings.errorQueueId),
    };
    await tx.update(integrations, row, { settings: toJson({ ...settings, ...queueIds }) });
  }
});
