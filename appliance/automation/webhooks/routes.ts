import { audit, authorOf } from '../../accounts/audit/audit.ts';
import { requirePlan } from '../../accounts/plans/gate.ts';
import * as api from '../../contract/deliveries.ts';
import { Refusal } from '../../contract/errors.ts';
import { findChannel } from '../../desk/channels/queries.ts';
import { iso } from '../../platform/clock.ts';
import { fromJson } from '../../platform/db/json.ts';
import { allOf, sql } from '../../platform/db/sql.ts';
import { route } from '../../platform/http/route.ts';
import type { Platform } from '../../platform/platform.ts';
import { renewSigningKey } from './post.ts';
import { deliveries, type DeliveryRow, type WebhookOwner, type WebhookRow } from './tables.ts';
import { saveWebhook, webhookOf } from './webhooks.ts';

const DELIVERIES_PER_PAGE = 30;

const presentWebhook = (webhook: WebhookRow | undefined): api.ChannelWebhook => ({
  url: webhook?.url ?? null,
  events: webhook ? fromJson(webhook.events) : api.WebhookEvent.options,
  hasSecret: Boolean(webhook?.secret),
});

const presentDelivery = (delivery: DeliveryRow): api.Delivery => ({
  id: delivery.id,
  eventId: delivery.event_id,
  event: delivery.event,
  status: delivery.status,
  attempts: delivery.attempts,
  fault: fromJson(delivery.fault),
  nextAttemptAt: iso(delivery.due_at),
  createdAt: iso(delivery.created_at),
  payload: fromJson(delivery.payload),
});

export const webhookRoutes = ({ db, secrets }: Platform) => [
  route(api.getChannelWebhook, async ({ actor, params }) => {
    const { id } = await findChannel(db, actor.tenantId, params.id);
    return presentWebhook(await webhookOf(db, actor.tenantId, { kind: 'channel', id }));
  }),

  route(api.setChannelWebhook, (call) =>
    db.write(async (tx) => {
      const { tenantId } = call.actor;
      const { url, ...target } = call.body;
      const { id } = await findChannel(tx, tenantId, call.params.id);
      if (url) await requirePlan(tx, tenantId, 'integrations');
      await audit(tx, authorOf(call), 'channel.changed', id, { fields: ['webhook'] });
      return presentWebhook(
        await saveWebhook(
          tx,
          secrets,
          tenantId,
          { kind: 'channel', id },
          url ? { url, ...target } : null,
        ),
      );
    }),
  ),

  route(api.listDeliveries, async ({ actor: { tenantId }, query }) => {
    const of = (kind: WebhookOwner['kind'], id: number | undefined) =>
      id !== undefined &&
      sql`webhook_id = (select id from webhooks where tenant_id = ${tenantId} and owner_kind = ${kind} and owner_id = ${id})`;
    const rows = await db.all<DeliveryRow>(sql`
      select * from deliveries where ${allOf(
        sql`tenant_id = ${tenantId}`,
        of('channel', query.whatsappId),
        of('integration', query.integrationId),
        of('api-config', query.apiConfigId),
        query.status && sql`status = ${query.status}`,
        query.before !== undefined && sql`id < ${query.before}`,
      )} order by id desc limit ${DELIVERIES_PER_PAGE + 1}`);
    return {
      deliveries: rows.slice(0, DELIVERIES_PER_PAGE).map(presentDelivery),
      hasMore: rows.length > DELIVERIES_PER_PAGE,
    };
  }),

  route(api.redeliver, ({ actor, params }) =>
    db.write(async (tx) => {
      const delivery = await tx.lock(
        deliveries,
        sql`tenant_id = ${actor.tenantId} and id = ${params.id}`,
      );
      if (!delivery) throw new Refusal('ERR_NO_DELIVERY_FOUND');
      await requirePlan(tx, actor.tenantId, 'integrations');
      tx.signal(deliveries.name);
      return presentDelivery(
        await tx.update(deliveries, delivery, { status: 'pending', due_at: tx.now }),
      );
    }),
  ),

  route(api.renewSigningKey, (call) =>
    db.write(async (tx) => {
      await audit(tx, authorOf(call), 'webhook.key-renewed', null);
      return { key: await renewSigningKey(tx, secrets, call.actor.tenantId) };
    }),
  ),
];
