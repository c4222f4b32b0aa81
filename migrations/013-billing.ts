import type { Knex } from 'knex';
import { instant, owned, referable, reference } from './columns.ts';

export async function up(knex: Knex): Promise<void> {
  await knex.schema
    .createTable('invoices', (table) => {
      owned(table);
      referable(table);
      table.text('status').notNullable();
      table.text('plan_name').notNullable();
      table.integer('months').notNullable();
      table.bigInteger('cents').notNullable();
      table.text('due_date').notNullable();
      instant(table, 'created_at').notNullable();
      instant(table, 'paid_at');
      table.text('paid_by');
      table.text('warning');
      table.integer('reminder_days');
      instant(table, 'reminded_at');
      table.bigInteger('reminder_message_id');
    })
    .raw("create unique index invoices_open on invoices (tenant_id) where status = 'open'")
    .createTable('charges', (table) => {
      owned(table);
      reference(table, 'invoice_id', 'invoices').notNullable().index();
      table.text('lane').notNullable();
      table.text('account').notNullable();
      table.text('reference').notNullable().unique();
      table.text('provider_id');
      table.text('status').notNullable();
      table.text('plan_name').notNullable();
      table.integer('months').notNullable();
      table.bigInteger('cents').notNullable();
      table.text('code');
      instant(table, 'expires_at').notNullable();
      instant(table, 'shown_at').notNullable();
      instant(table, 'due_at').index();
      instant(table, 'claimed_until').notNullable().defaultTo(0);
      table.unique(['lane', 'provider_id']);
    });
}
