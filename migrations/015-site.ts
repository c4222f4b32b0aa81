import type { Knex } from 'knex';
import { flag, instant, owned, reference } from './columns.ts';

export async function up(knex: Knex): Promise<void> {
  await knex.schema
    .createTable('brand_pictures', (table) => {
      table.text('name').primary();
      table.text('source').notNullable();
      table.text('version').notNullable();
      table.text('png').notNullable();
    })
    .createTable('help_entries', (table) => {
      table.bigIncrements('id');
      table.text('title').notNullable();
      table.text('description').notNullable();
      table.text('video').notNullable();
      table.text('url');
    })
    .createTable('password_recoveries', (table) => {
      owned(table);
      reference(table, 'user_id', 'users', 'cascade').notNullable().unique();
      table.text('email').notNullable();
      table.text('token_hash').notNullable();
      table.integer('guesses').notNullable().defaultTo(0);
      instant(table, 'expires_at').notNullable();
    })
    .createTable('channel_troubles', (table) => {
      owned(table);
      reference(table, 'channel_id', 'channels', 'cascade').notNullable().unique();
      instant(table, 'since').notNullable();
      flag(table, 'is_told', false);
    });
}
