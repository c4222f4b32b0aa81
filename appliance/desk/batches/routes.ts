import { audit, authorOf } from '../../accounts/audit/audit.ts';
import * as api from '../../contract/batches.ts';
import type { Actor } from '../../platform/actor.ts';
import { allOf, sql } from '../../platform/db/sql.ts';
import { route } from '../../platform/http/route.ts';
import { reasonForMany } from '../closing-reasons/reasons.ts';
import type { Desk } from '../desk.ts';
import { holdActiveQueue } from '../tickets/lifecycle.ts';
import { startBatch } from './batches.ts';
import { follows, presentBatch } from './events.ts';
import { selected } from './selection.ts';
import { ticketBatches, type BatchAction } from './tables.ts';

const AUDITED = {
  close: 'tickets.closed',
  transfer: 'tickets.transferred',
  delete: 'tickets.deleted',
} as const;

export function batchRoutes({ db }: Desk) {
  async function start(
    call: { actor: Actor; address: string; body: api.TicketSelection },
    action: Exclude<BatchAction, { type: 'message' }>,
  ) {
    const { actor, body } = call;
    if (action.type === 'transfer')
      await db.write((tx) => holdActiveQueue(tx, actor.tenantId, action.queueId));
    const where = allOf(
      await selected(db, actor, body),
      action.type !== 'delete' && sql`t.status <> 'closed'`,
    );
    if (body.preview)
      return {
        count: await db.count(sql`select count(*) as count from tickets t where ${where}`),
        batch: null,
      };
    return db.write(async (tx) => {
      const batch = await startBatch(
        tx,
        { tenant_id: actor.tenantId, user_id: actor.userId, outage_id: null },
        action,
        where,
      );
      if (batch)
        await audit(tx, authorOf(call), AUDITED[action.type], batch.id, { count: batch.total });
      return { count: batch?.total ?? 0, batch: batch && presentBatch(batch) };
    });
  }

  return [
    route(api.closeTickets, async (call) => {
      const { closingReasonId, silent, preview } = call.body;
      const reasonId =
        preview && !closingReasonId
          ? null
          : await reasonForMany(db, call.actor.tenantId, closingReasonId);
      return start(call, { type: 'close', reasonId, message: silent ? '' : undefined });
    }),
    route(api.deleteTickets, (call) => start(call, { type: 'delete' })),
    route(api.transferTickets, (call) =>
      start(call, { type: 'transfer', queueId: call.body.toQueueId }),
    ),
    route(api.listBatches, async ({ actor }) => {
      const running = await db
        .table(ticketBatches, actor.tenantId)
        .whereNull('finished_at')
        .orderBy('id');
      return { batches: running.filter((batch) => follows(actor, batch)).map(presentBatch) };
    }),
  ];
}
