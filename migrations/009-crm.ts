import type { Knex } from 'knex';
import { instant, owned, referable, reference, tenant } from './columns.ts';

export async function up(knex: Knex): Promise<void> {
  await knex.schema
    .createTable('lanes', (table) => {
      owned(table);
      referable(table);
      reference(table, 'user_id', 'users');
      table.text('name').notNullable();
      table.text('color').notNullable();
      table.integer('position').notNullable();
    })
    .raw('create unique index lanes_name on lanes (tenant_id, coalesce(user_id, 0), name)')
    .createTable('cards', (table) => {
      tenant(table);
      reference(table, 'contact_id', 'contacts', 'cascade').notNullable();
      reference(table, 'lane_id', 'lanes', 'cascade').notNullable();
      table.bigInteger('board').notNullable();
      table.bigInteger('position').notNullable();
      instant(table, 'entered_at').notNullable();
      table.primary(['contact_id', 'board']);
      table.index(['lane_id', 'position', 'contact_id']);
    });
}
