import type { Reader } from '../../platform/db/reader.ts';
import { sql, Sql } from '../../platform/db/sql.ts';
import type { AuditAction } from './actions.ts';

/** Where the subject of an action, or of all a record's actions, has its name. Contacts are left out on purpose. */
const NAMED: Record<string, [table: string, column?: string] | undefined> = {
  user: ['users'],
  'two-factor': ['users'],
  'session.refused': ['users'],
  'support.password-changed': ['users'],
  team: ['teams'],
  queue: ['queues'],
  hours: ['queues'],
  tag: ['tags'],
  'closing-reason': ['closing_reasons'],
  channel: ['channels'],
  budget: ['channels'],
  'support.channel-restarted': ['channels'],
  ticket: ['tickets', 'protocol'],
  message: ['tickets', 'protocol'],
  note: ['tickets', 'protocol'],
  outage: ['outages', 'title'],
  campaign: ['campaigns'],
  flow: ['flows'],
  keyword: ['keywords', 'keyword'],
  'api-config': ['api_configs'],
  company: ['tenants'],
};

export async function nameIn(db: Reader, id: number, table: string, column = 'name') {
  const statement = sql`select ${new Sql(column)} as name from ${new Sql(table)} where id = ${id}`;
  return (await db.first<{ name: string }>(statement))?.name;
}

/** Names are kept as they are now, so that an entry outlives its record and any renaming. */
export async function subjectNames(
  db: Reader,
  action: AuditAction,
  id: number | null,
  { name, tenantId }: { name?: unknown; tenantId?: unknown },
) {
  const place = NAMED[action] ?? NAMED[action.slice(0, action.indexOf('.'))];
  return {
    ...(name === undefined && place && id !== null && { name: await nameIn(db, id, ...place) }),
    ...(typeof tenantId === 'number' && { company: await nameIn(db, tenantId, 'tenants') }),
  };
}
