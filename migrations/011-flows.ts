import type { Knex } from 'knex';
import { flag, instant, owned, referable, reference, tenant } from './columns.ts';

export async function up(knex: Knex): Promise<void> {
  await knex.schema
    .createTable('flows', (table) => {
      owned(table);
      referable(table);
      table.text('name').notNullable();
      table.text('description').notNullable().defaultTo('');
      flag(table, 'is_active', true);
      flag(table, 'is_for_transfer', false);
      flag(table, 'is_for_crm', false);
      table.text('test_number');
      table.text('draft').notNullable();
      table.integer('revision').notNullable().defaultTo(1);
      table.integer('version');
      flag(table, 'is_changed', true);
      instant(table, 'updated_at').notNullable();
      table.unique(['tenant_id', 'name']);
      table.index(['tenant_id', 'test_number']);
    })
    .createTable('flow_versions', (table) => {
      owned(table);
      reference(table, 'flow_id', 'flows', 'cascade').notNullable();
      table.integer('version').notNullable();
      table.text('graph').notNullable();
      table.text('username').notNullable();
      instant(table, 'published_at').notNullable();
      instant(table, 'replaced_at');
      table.unique(['flow_id', 'version']);
    })
    .createTable('flow_files', (table) => {
      owned(table);
      reference(table, 'flow_id', 'flows').notNullable().index();
      table.integer('last_version');
      table.text('file_key').notNullable();
      table.text('file_name').notNullable();
      table.text('file_type').notNullable();
      table.bigInteger('file_size').notNullable();
    })
    .createTable('channel_flows', (table) => {
      tenant(table);
      reference(table, 'channel_id', 'channels', 'cascade').primary();
      reference(table, 'flow_id', 'flows', 'cascade').notNullable();
      table.index(['tenant_id', 'flow_id']);
    })
    .createTable('keywords', (table) => {
      owned(table);
      table.text('keyword').notNullable();
      flag(table, 'is_exact', false);
      reference(table, 'channel_id', 'channels', 'cascade');
      reference(table, 'flow_id', 'flows', 'cascade');
      table.text('public_reply').notNullable();
      table.text('private_reply').notNullable();
      flag(table, 'is_active', true);
      table.index(['tenant_id', 'channel_id']);
    });
}
