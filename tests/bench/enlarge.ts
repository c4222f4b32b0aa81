import { ticketCounts, walletCounts } from '../../appliance/desk/tickets/tables.ts';
import { createAppliance } from '../../appliance/main.ts';
import { Sql } from '../../appliance/platform/db/sql.ts';
import { measureRates } from './rates.ts';
import { tidy } from './site.ts';

const COPIES = 9;
const OTHER_TENANTS = 49;
/** Each copy's ids are this much higher than the last's. */
const STRIDE = 2_000_000;
const ROWS_PER_COMMIT = 20_000;
const YEAR = 365 * 86_400_000;
const TABLES = ['contacts', 'conversations', 'tickets', 'messages'];
const ROWS = ['intake', 'list-agent', 'list-admin', 'open'];

/** What differs in a copy's rows. A contact's rows all go to one company, which `owner` names. */
function changesFor(copy, owner) {
  const moved = (column) => `${column} + ${copy * STRIDE}`;
  const earlier = (column) => `${column} - ${copy * YEAR}`;
  const ofOthers = owner && {
    ...Object.fromEntries(
      ['queue_id', 'user_id', 'wallet_user_id', 'returned_by_id', 'closing_reason_id'].map(
        (column) => [column, 'null'],
      ),
    ),
    tenant_id: owner,
    channel_id: `(select min(n.id) from channels n where n.tenant_id = ${owner}
      and n.type = (select type from channels where id = r.channel_id))`,
  };
  return {
    ...Object.fromEntries(
      ['id', 'contact_id', 'conversation_id', 'ticket_id'].map((column) => [column, moved(column)]),
    ),
    ...Object.fromEntries(
      ['created_at', 'sent_at', 'closed_at', 'list_order'].map((column) => [
        column,
        earlier(column),
      ]),
    ),
    ...Object.fromEntries(
      ['address', 'protocol', 'provider_id'].map((column) => [
        column,
        `${column} || '-${copy}-' || id`,
      ]),
    ),
    sla_state: 'null',
    sla_check_at: 'null',
    ...ofOthers,
  };
}

/** Copies the contacts, tickets and messages nine times, by plain inserts. The text indexes and reports get none. */
async function enlarge({ server }, isSpread) {
  for (let count = 0; isSpread && count < OTHER_TENANTS; count++)
    await server.company(`Empresa ${count}`);
  await server.stop();
  const appliance = await createAppliance({
    env: { ...server.env, BALCAO_LOG_LEVEL: 'silent' },
    waits: { action: 600_000 },
  });
  const { db } = appliance.platform;
  const run = (text) =>
    db.write(async (tx) => {
      // Checking each copied row's foreign keys would take longer than copying it.
      if (db.dialect === 'postgres')
        await tx.run(new Sql('set local session_replication_role = replica'));
      await tx.run(new Sql(text));
    });
  const columnsOf = async (table) =>
    Object.keys(await db.first(new Sql(`select * from ${table} limit 1`)));
  async function copyRows(table, changes, from, columns?) {
    const names = columns ?? (await columnsOf(table));
    await run(`insert into ${table} ("${names.join('","')}")
      select ${names.map((name) => changes[name] ?? `r."${name}"`).join()} from ${from}`);
  }

  if (isSpread)
    await copyRows(
      'channels',
      {
        tenant_id: 't.id',
        key: "r.key || '-' || t.id",
        queue_id: 'null',
        is_demo: 'true',
        is_holding_account: 'false',
      },
      'channels r, tenants t where t.id > 1',
      (await columnsOf('channels')).filter((name) => name !== 'id'),
    );
  const contactOf = {
    contacts: 'r.id',
    messages: '(select contact_id from conversations where id = r.conversation_id)',
  };
  for (let copy = 1; copy <= COPIES; copy++) {
    for (const table of TABLES) {
      const owner = isSpread && `(2 + ${contactOf[table] ?? 'r.contact_id'} % ${OTHER_TENANTS})`;
      const last = await db.count(
        new Sql(`select max(id) as count from ${table} where id < ${STRIDE}`),
      );
      for (let start = 0; start < last; start += ROWS_PER_COMMIT)
        await copyRows(
          table,
          changesFor(copy, owner),
          `${table} r where r.id > ${start} and r.id <= ${start + ROWS_PER_COMMIT}`,
        );
    }
  }

  for (let copy = 1; copy <= COPIES; copy++) {
    const changes = changesFor(copy, isSpread && `(2 + r.contact_id % ${OTHER_TENANTS})`);
    await copyRows(
      'contact_identities',
      { ...changes, key: `r.key || '-${copy}'` },
      `contact_identities r where r.contact_id < ${STRIDE}`,
    );
  }
  for (const { name, key } of [ticketCounts, walletCounts]) {
    const cells = key
      .map((column) => (column.endsWith('_id') ? `coalesce(${column}, 0)` : column))
      .join();
    await run(`delete from ${name}`);
    await run(
      `insert into ${name} (${key.join()}, total) select ${cells}, count(*) from tickets group by ${cells}`,
    );
  }
  for (const table of db.dialect === 'postgres' ? TABLES : [])
    await run(`select setval('${table}_id_seq', (select max(id) from ${table}))`);
  await tidy(server.env);
  await appliance.close();
  await server.start();
}

/** How much of their share of the floor the hottest rows keep at ten times the data. It changes the data for good. */
export async function measureAtScale(site, pace, isSpread) {
  const before = await measureRates(site, { ...pace, only: ROWS });
  await enlarge(site, isSpread);
  await site.logInAgain();
  const after = await measureRates(site, { ...pace, only: ROWS });
  return Object.fromEntries(
    ROWS.map((row) => {
      const [was, is] = [before, after].map((results) => results[row]['share %']);
      return [
        row,
        {
          'share before %': was,
          'share after %': is,
          'kept %': Math.round((100 * is) / was),
          'target %': 67,
        },
      ];
    }),
  );
}
