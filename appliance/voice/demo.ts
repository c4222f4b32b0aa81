import { TrunkSettings } from '../contract/call-lines.ts';
import type { Outcome } from '../contract/calls.ts';
import { Dice } from '../desk/demo/dice.ts';
import type { TicketRow } from '../desk/tickets/tables.ts';
import { MINUTE, SECOND } from '../platform/clock.ts';
import { toJson } from '../platform/db/json.ts';
import { sql } from '../platform/db/sql.ts';
import type { Tx } from '../platform/db/transaction.ts';
import { randomToken } from '../platform/secrets.ts';
import { usualPrefixes } from './lines/destinations.ts';
import { callLines, type CallRow, calls } from './tables.ts';

const MOST_TICKETS = 3000;

const STORIES: { direction: CallRow['direction']; outcome: Outcome; weight: number }[] = [
  { direction: 'incoming', outcome: 'completed', weight: 50 },
  { direction: 'incoming', outcome: 'missed', weight: 9 },
  { direction: 'outgoing', outcome: 'completed', weight: 30 },
  { direction: 'outgoing', outcome: 'unanswered', weight: 8 },
  { direction: 'outgoing', outcome: 'busy', weight: 3 },
];

/** Two lines that are off, so that nothing connects, and calls on some of the latest tickets. */
export async function addDemoCalls(tx: Tx, tenantId: number): Promise<void> {
  const { allowed, blocked } = usualPrefixes('BR');
  const addLine = (kind: CallRow['kind'], name: string, trunk: TrunkSettings | null) =>
    tx.insertIfNew(callLines, {
      tenant_id: tenantId,
      kind,
      name,
      key: randomToken(12),
      trunk: trunk && toJson(trunk),
      allowed_prefixes: toJson(allowed),
      blocked_prefixes: toJson(blocked),
      max_calls: 10,
      is_active: false,
    });
  const trunk = await addLine(
    'sip',
    'Central (demonstração)',
    TrunkSettings.parse({ host: 'sip.example.com', username: '1130001000' }),
  );
  const whatsapp = await addLine('whatsapp', 'WhatsApp (demonstração)', null);
  if (!trunk || !whatsapp) return;

  const served = await tx.all<TicketRow & { number: string }>(sql`
    select t.*, c.number from tickets t join contacts c on c.id = t.contact_id
    where t.tenant_id = ${tenantId} and t.status = 'closed' and t.user_id is not null and c.number is not null
    order by t.id desc limit ${MOST_TICKETS}`);
  const dice = new Dice(9);
  const rows = served
    .filter(() => dice.chance(30))
    .map((ticket): Partial<CallRow> => {
      const { direction, outcome } = dice.weighted(STORIES);
      const line = dice.chance(60) ? trunk : whatsapp;
      const rungUntil = ticket.created_at + dice.around(12 * SECOND);
      return {
        tenant_id: tenantId,
        kind: line.kind,
        direction,
        outcome,
        status: 'ended',
        number: ticket.number,
        line_id: line.id,
        user_id: outcome === 'missed' ? null : ticket.user_id,
        contact_id: ticket.contact_id,
        ticket_id: ticket.id,
        queue_id: ticket.queue_id,
        started_at: ticket.created_at,
        answered_at: outcome === 'completed' ? rungUntil : null,
        ended_at: rungUntil + (outcome === 'completed' ? dice.around(4 * MINUTE) : 0),
      };
    });
  await tx.insertAll(calls, rows);
}
