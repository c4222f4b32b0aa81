import type { Knex } from 'knex';
import { instant, tenant } from './columns.ts';

export async function up(knex: Knex): Promise<void> {
  await knex.schema
    .createTable('reseller_tokens', (table) => {
      table.bigIncrements('id');
      table.text('name').notNullable();
      table.text('token_hash').notNullable().unique();
      instant(table, 'created_at').notNullable();
    })
    .createTable('reseller_clients', (table) => {
      tenant(table);
      table
        .bigInteger('reseller_id')
        .notNullable()
        .references('reseller_tokens.id')
        .onDelete('cascade');
      table.primary(['tenant_id']);
    });
}
