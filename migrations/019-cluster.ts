import type { Knex } from 'knex';
import { instant, isPostgres } from './columns.ts';

export async function up(knex: Knex): Promise<void> {
  await knex.schema
    .createTable('rate_counts', (table) => {
      table.text('key').notNullable().primary();
      table.integer('spent').notNullable();
      instant(table, 'ends_at').notNullable();
    })
    .raw("alter table processes add column machine text not null default ''")
    .raw('alter table processes add column key_mark text')
    .raw('alter table processes add column file_store text')
    .raw('create index outbox_started on outbox (channel_id) where started_by is not null');

  // Nobody should wait for the disk over a count that a crash may as well reset.
  if (isPostgres(knex)) await knex.raw('alter table rate_counts set unlogged');
}
