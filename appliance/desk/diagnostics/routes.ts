import { audit, authorOf } from '../../accounts/audit/audit.ts';
import * as api from '../../contract/diagnostics.ts';
import { Refusal } from '../../contract/errors.ts';
import { done } from '../../contract/fields.ts';
import { iso } from '../../platform/clock.ts';
import { sql } from '../../platform/db/sql.ts';
import { route } from '../../platform/http/route.ts';
import { findChannel } from '../channels/queries.ts';
import type { Desk } from '../desk.ts';
import { parkedPayloads } from '../inbound/parked.ts';
import { replay } from '../inbound/receive.ts';
import { accessMessage } from '../messages/queries.ts';
import { traceOf } from './trace.ts';

const MOST_SHOWN = 50;

export function diagnosticRoutes(desk: Desk) {
  const { db } = desk;
  return [
    route(api.getTrace, async ({ actor, params }) => {
      const { message, ticket } = await accessMessage(db, actor, params.messageId);
      return { providerId: message.provider_id, steps: await traceOf(db, message, ticket) };
    }),

    route(api.listParked, async ({ actor, params }) => {
      const { id } = await findChannel(db, actor.tenantId, params.id);
      const rows = await db
        .table(parkedPayloads, actor.tenantId)
        .where({ channel_id: id })
        .orderBy('id', 'desc')
        .limit(MOST_SHOWN);
      return {
        payloads: rows.map((row) => ({
          id: row.id,
          reason: row.reason,
          payload: row.payload,
          createdAt: iso(row.created_at),
        })),
        count: await db.count(
          sql`select count(*) as count from parked_payloads where channel_id = ${id}`,
        ),
      };
    }),

    route(api.replayParked, async ({ actor, params }) => {
      const isStored = await db.write((tx) => replay(tx, desk, actor.tenantId, params.id));
      if (isStored === null) throw new Refusal('ERR_NO_PAYLOAD_FOUND');
      return { isStored };
    }),

    route(api.discardParked, (call) =>
      db.write(async (tx) => {
        const { id } = call.params;
        if (!(await tx.table(parkedPayloads, call.actor.tenantId).where({ id }).delete()))
          throw new Refusal('ERR_NO_PAYLOAD_FOUND');
        await audit(tx, authorOf(call), 'payload.deleted', id);
        return done;
      }),
    ),
  ];
}
