import type { ContactRow } from '../../desk/contacts/tables.ts';
import type { MessageRow } from '../../desk/messages/tables.ts';
import { HOUR, MINUTE, SECOND } from '../../platform/clock.ts';
import { fromJson } from '../../platform/db/json.ts';
import { sql } from '../../platform/db/sql.ts';
import type { Hook, Tx } from '../../platform/db/transaction.ts';
import { fileOf } from '../../platform/files/attachment.ts';
import { pictureOf } from '../../platform/files/pictures.ts';
import { DueRows } from '../../platform/jobs/due-rows.ts';
import type { Platform } from '../../platform/platform.ts';
import type { ServiceFailure } from '../../platform/service-call.ts';
import { asFailure, faultOf } from '../faults.ts';
import { postEvent } from './post.ts';
import { deliveries, webhooks, type DeliveryRow, type WebhookRow } from './tables.ts';
import { secretOf } from './webhooks.ts';

/** The waits before each new attempt. A customer is waiting on an integration, so it gives up soon. */
const RETRIES = {
  integration: [3 * SECOND, 15 * SECOND],
  other: [5 * SECOND, 30 * SECOND, 2 * MINUTE, 10 * MINUTE, HOUR, 4 * HOUR, 12 * HOUR],
};
const FILE_PATIENCE = MINUTE;

/** A delivery has ended: with a failure, for good. */
export const deliveryEnded: Hook<{
  webhook: WebhookRow;
  delivery: DeliveryRow;
  failure: ServiceFailure | null;
}> = 'delivery.ended';

/** Adds what was not known when the event was stored, or would have expired since. Null while a file is on its way. */
async function completed(
  { db, files, clock }: Platform,
  delivery: DeliveryRow,
): Promise<object | null> {
  const payload = fromJson(delivery.payload);
  const { contact } = payload;
  if (contact && typeof contact === 'object' && 'profilePicUrl' in contact) {
    const row = await db.first<ContactRow>(
      sql`select * from contacts where id = ${delivery.contact_id}`,
    );
    const picture = row && pictureOf(row);
    contact.profilePicUrl = picture ? files.signedUrl(picture) : null;
  }
  if (payload['Type'] === 'NewTicket') {
    const first = await db.first<MessageRow>(sql`
      select body from messages where ticket_id = ${delivery.ticket_id} and not is_from_me order by sent_at, id limit 1`);
    return { ...payload, messageBody: first?.body ?? '' };
  }
  if (!('mediaUrl' in payload)) return payload;
  const message = await db.first<MessageRow>(
    sql`select * from messages where id = ${delivery.message_id}`,
  );
  if (message?.file_state === 'downloading' && clock.now() < delivery.created_at + FILE_PATIENCE)
    return null;
  const file = message && fileOf(message);
  return { ...payload, mediaUrl: file ? files.signedUrl(file) : null };
}

async function settle(
  tx: Tx,
  webhook: WebhookRow,
  { id, attempts }: DeliveryRow,
  failure: ServiceFailure | null,
) {
  const waits = RETRIES[webhook.owner_kind === 'integration' ? 'integration' : 'other'];
  const wait = failure && failure.problem !== 'private' ? waits[attempts] : undefined;
  const status = !failure ? 'delivered' : wait ? 'pending' : 'failed';
  const delivery = await tx.first<DeliveryRow>(sql`
    update deliveries set status = ${status}, attempts = attempts + 1, due_at = ${wait ? tx.now + wait : null},
      fault = ${failure && faultOf(failure, tx.now)}
    where id = ${id} returning *`);
  if (delivery && !wait) await tx.call(deliveryEnded, { webhook, delivery, failure });
}

async function attempt(
  platform: Platform,
  delivery: DeliveryRow,
  signal: AbortSignal,
): Promise<void> {
  const { db, secrets } = platform;
  const { id, tenant_id: tenantId, event_id: eventId } = delivery;
  const webhook = await db.table(webhooks, tenantId).where({ id: delivery.webhook_id }).first();
  if (!webhook) return;
  const payload = await completed(platform, delivery);
  if (!payload) {
    await db.write((tx) =>
      tx.run(sql`update deliveries set due_at = ${tx.now + SECOND} where id = ${id}`),
    );
    return;
  }
  const post = {
    tenantId,
    eventId,
    payload,
    signal,
    url: webhook.url,
    secret: secretOf(secrets, webhook),
  };
  const failure = await postEvent(platform, post).then(() => null, asFailure);
  await db.write((tx) => settle(tx, webhook, delivery, failure));
}

export const deliverySender = (platform: Platform) =>
  new DueRows(platform, {
    table: deliveries,
    perLane: 1,
    run: (delivery, signal) => attempt(platform, delivery, signal),
  });
