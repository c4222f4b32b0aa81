import type { Knex } from 'knex';
import { flag, instant, owned, reference, tenant } from './columns.ts';

function attachment(table: Knex.CreateTableBuilder): void {
  table.text('file_key');
  table.text('file_name');
  table.text('file_type');
  table.bigInteger('file_size');
}

export async function up(knex: Knex): Promise<void> {
  await knex.schema
    .createTable('business_hours', (table) => {
      owned(table);
      reference(table, 'queue_id', 'queues');
      table.text('week');
      table.text('message').notNullable().defaultTo('');
    })
    .raw(
      'create unique index business_hours_owner on business_hours (tenant_id, coalesce(queue_id, 0))',
    )
    .createTable('holidays', (table) => {
      owned(table);
      table.text('name').notNullable();
      table.text('date').notNullable();
      table.integer('year');
      table.text('message').notNullable();
      table.text('periods').notNullable();
    })
    .raw('create unique index holidays_date on holidays (tenant_id, date, coalesce(year, 0))')
    .createTable('ratings', (table) => {
      owned(table);
      reference(table, 'ticket_id', 'tickets', 'cascade').notNullable().index();
      reference(table, 'contact_id', 'contacts').notNullable();
      reference(table, 'user_id', 'users').notNullable();
      reference(table, 'message_id', 'messages', 'cascade').notNullable().index();
      table.integer('score');
      instant(table, 'asked_at').notNullable();
      instant(table, 'expires_at').notNullable();
      instant(table, 'rated_at');
      table.index(['tenant_id', 'contact_id', 'asked_at']);
    })
    .createTable('farewells', (table) => {
      owned(table);
      reference(table, 'user_id', 'users').notNullable();
      table.text('name').notNullable();
      table.text('message').notNullable();
      flag(table, 'is_shared', false);
      table.index(['tenant_id', 'user_id']);
    })
    .createTable('quick_messages', (table) => {
      owned(table);
      reference(table, 'user_id', 'users').notNullable();
      table.text('name').notNullable();
      table.text('message').notNullable();
      flag(table, 'is_shared', false);
      attachment(table);
    })
    .raw(
      'create unique index quick_messages_name on quick_messages (tenant_id, name, (case when is_shared then 0 else user_id end))',
    )
    .createTable('schedules', (table) => {
      owned(table);
      reference(table, 'conversation_id', 'conversations', 'cascade').notNullable().index();
      reference(table, 'user_id', 'users').notNullable();
      table.text('series').notNullable().index();
      table.integer('turn').notNullable();
      table.integer('turns').notNullable();
      table.text('period');
      table.text('body').notNullable();
      attachment(table);
      instant(table, 'send_at').notNullable();
      reference(table, 'message_id', 'messages', 'cascade').index();
      table.text('failure');
      instant(table, 'handled_at');
      table.index(['tenant_id', 'send_at']);
    })
    .raw('create index schedules_due on schedules (send_at) where handled_at is null')
    .createTable('group_writers', (table) => {
      tenant(table);
      reference(table, 'message_id', 'messages', 'cascade').notNullable();
      table.text('kind').notNullable();
      table.text('key').notNullable();
      table.primary(['message_id', 'kind']);
      table.index(['tenant_id', 'kind', 'key']);
    });
}
