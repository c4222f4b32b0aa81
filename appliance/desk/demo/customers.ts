import type { Reader } from '../../platform/db/reader.ts';
import { sql } from '../../platform/db/sql.ts';

/** The latest who wrote to the demo's WhatsApp channel. */
export const demoCustomers = (db: Reader, tenantId: number, limit: number) =>
  db.all<{ contact_id: number; channel_id: number; created_at: number }>(sql`
    select v.contact_id, v.channel_id, c.created_at
    from conversations v join channels ch on ch.id = v.channel_id join contacts c on c.id = v.contact_id
    where v.tenant_id = ${tenantId} and ch.is_demo and ch.type = 'whatsapp' and ch.deleted_at is null
    order by v.id desc limit ${limit}`);
