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
    })
    .createTable('contact_imports', (table) => {
      owned(table);
      referable(table);
      reference(table, 'user_id', 'users').notNullable();
      table.text('status').notNullable();
      table.text('file_key');
      table.text('file_name').notNullable();
      table.text('options').notNullable();
      table.text('header').notNullable();
      table.text('failure');
      table.integer('total');
      for (const count of ['done', 'created', 'updated', 'rejected'])
        table.integer(count).notNullable().defaultTo(0);
      instant(table, 'touched_at').notNullable();
      instant(table, 'finished_at');
    })
    .createTable('rejected_rows', (table) => {
      tenant(table);
      reference(table, 'import_id', 'contact_imports', 'cascade').notNullable();
      table.integer('line').notNullable();
      table.text('fault').notNullable();
      table.text('value').notNullable();
      table.text('cells').notNullable();
      table.primary(['import_id', 'line']);
    });
}
