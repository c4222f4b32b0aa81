import type { Knex } from 'knex';
import { instant, owned, tenant } from './columns.ts';

// No foreign key points at a ticket here: a deleted one's rows must stay until they are taken off the tallies.

export async function up(knex: Knex): Promise<void> {
  await knex.schema
    .createTable('ticket_changes', (table) => {
      owned(table);
      table.bigInteger('ticket_id').notNullable();
      table.index(['tenant_id', 'id']);
    })
    .createTable('milestones', (table) => {
      owned(table);
      table.bigInteger('ticket_id').notNullable();
      table.text('kind').notNullable();
      instant(table, 'reached_at').notNullable();
      table.text('day').notNullable();
      table.integer('week_hour').notNullable();
      for (const column of ['queue_id', 'user_id', 'channel_id'])
        table.bigInteger(column).notNullable();
      table.bigInteger('seconds');
      table.bigInteger('business_seconds');
      table.integer('score');
      table.index(['ticket_id', 'tenant_id', 'kind']);
      table.index(['tenant_id', 'kind', 'reached_at', 'id']);
      table.index(['tenant_id', 'user_id', 'kind', 'reached_at', 'id']);
    })
    .createTable('day_summaries', (table) => {
      tenant(table);
      table.text('day').notNullable();
      table.text('total').notNullable();
      table.text('parts').notNullable();
      table.primary(['tenant_id', 'day']);
    })
    .alterTable('notes', (table) => {
      table.index(['tenant_id', 'created_at', 'id']);
    });
}
