import { randomUUID } from 'node:crypto';
import type { WebhookEvent } from '../../contract/deliveries.ts';
import { toJson } from '../../platform/db/json.ts';
import type { Reader } from '../../platform/db/reader.ts';
import { sql } from '../../platform/db/sql.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import type { Secrets } from '../../platform/secrets.ts';
import { deliveries, webhooks, type WebhookOwner, type WebhookRow } from './tables.ts';

/** One contact's events keep their order, while this many contacts' go side by side. */
const LANES_PER_WEBHOOK = 8;

const sealer = (tenantId: number) => `webhook:${tenantId}`;

export const secretOf = (secrets: Secrets, { tenant_id, secret }: WebhookRow) =>
  (secret && secrets.open(sealer(tenant_id), secret)) || undefined;

export const webhookOf = (db: Reader, tenantId: number, { kind, id }: WebhookOwner) =>
  db.first<WebhookRow>(
    sql`select * from webhooks where tenant_id = ${tenantId} and owner_kind = ${kind} and owner_id = ${id}`,
  );

export interface Target {
  url: string;
  /** Left out, the saved one stays as long as the address is on the same site. */
  secret?: string;
  events?: WebhookEvent[];
}

/** With null, the webhook goes, and its log with it. */
export async function saveWebhook(
  tx: Tx,
  secrets: Secrets,
  tenantId: number,
  owner: WebhookOwner,
  target: Target | null,
): Promise<WebhookRow | undefined> {
  await tx.lockName(`webhook ${owner.kind} ${owner.id}`);
  const saved = await webhookOf(tx, tenantId, owner);
  if (!target) {
    if (saved) await tx.table(webhooks, tenantId).where({ id: saved.id }).delete();
    return undefined;
  }
  const isSameSite = saved && new URL(saved.url).origin === new URL(target.url).origin;
  const kept = target.secret === undefined && isSameSite ? saved.secret : null;
  const fields = {
    url: target.url,
    secret: target.secret ? secrets.seal(sealer(tenantId), target.secret) : kept,
    events: toJson(target.events ?? []),
  };
  return saved
    ? tx.update(webhooks, saved, fields)
    : tx.insert(webhooks, {
        ...fields,
        tenant_id: tenantId,
        owner_kind: owner.kind,
        owner_id: owner.id,
      });
}

export interface Occurrence {
  event: string;
  payload: Record<string, unknown>;
  /** Give those that the payload tells of, so that it is erased with them. */
  contactId?: number | null;
  ticketId?: number | null;
  messageId?: number | null;
}

/** Stored with the commit, then posted: signed, retried and logged. */
export async function queueDelivery(
  tx: Tx,
  webhook: WebhookRow,
  { event, payload, contactId = null, ticketId = null, messageId = null }: Occurrence,
): Promise<void> {
  await tx.insertAll(deliveries, [
    {
      tenant_id: webhook.tenant_id,
      webhook_id: webhook.id,
      lane: `${webhook.id} ${(contactId ?? 0) % LANES_PER_WEBHOOK}`,
      event_id: randomUUID(),
      event,
      payload: toJson(payload),
      contact_id: contactId,
      ticket_id: ticketId,
      message_id: messageId,
      status: 'pending',
      due_at: tx.now,
      created_at: tx.now,
    },
  ]);
  tx.signal(deliveries.name);
}
