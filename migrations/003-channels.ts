import type { Knex } from 'knex';
import { flag, instant, owned, referable, reference, tenant } from './columns.ts';

export async function up(knex: Knex): Promise<void> {
  await knex.schema
    .createTable('channels', (table) => {
      owned(table);
      referable(table);
      table.text('name').notNullable();
      table.text('type').notNullable();
      table.text('key').notNullable().unique();
      reference(table, 'queue_id', 'queues');
      reference(table, 'user_id', 'users');
      flag(table, 'is_default', false);
      table.text('network');
      table.text('settings').notNullable();
      table.text('automatic').notNullable().defaultTo('{}');
      table.text('secrets').notNullable();
      table.text('status').notNullable();
      table.text('problem');
      table.text('problem_detail');
      table.text('account_id');
      table.text('account_label');
      table.text('history_account_id');
      flag(table, 'is_holding_account', false);
      flag(table, 'is_demo', false);
      flag(table, 'is_unlinked', false);
      table.text('pairing_qr');
      table.text('pairing_code');
      instant(table, 'pairing_started_at');
      table.text('meta_account_id').index();
      table.text('meta_business_id');
      instant(table, 'last_received_at');
      instant(table, 'last_sent_at');
      instant(table, 'down_since');
      instant(table, 'was_down_from');
      instant(table, 'was_down_to');
      table.integer('retries').notNullable().defaultTo(0);
      table.integer('silent_restarts').notNullable().defaultTo(0);
      flag(table, 'is_rejecting_calls', false);
      flag(table, 'is_pausing_new_chats', false);
      flag(table, 'is_lacking_ffmpeg', false);
      table.integer('revision').notNullable().defaultTo(1);
      instant(table, 'created_at').notNullable();
      instant(table, 'updated_at').notNullable();
      instant(table, 'deleted_at');
    })
    .raw('create unique index channels_default on channels (tenant_id) where is_default')
    .raw(
      "create unique index channels_name on channels (tenant_id, name) where status <> 'archived'",
    )
    .raw(
      'create unique index channels_account on channels (type, account_id) where is_holding_account',
    )
    .createTable('channel_leases', (table) => {
      tenant(table);
      reference(table, 'channel_id', 'channels', 'cascade').notNullable().primary();
      table.text('holder').notNullable();
      instant(table, 'expires_at').notNullable();
    })
    .createTable('channel_traffic', (table) => {
      tenant(table);
      reference(table, 'channel_id', 'channels', 'cascade').notNullable();
      instant(table, 'at').notNullable().index();
      table.primary(['channel_id', 'at']);
    })
    .createTable('channel_requests', (table) => {
      owned(table);
      reference(table, 'channel_id', 'channels', 'cascade').notNullable();
      table.text('question').notNullable();
      table.text('answer');
      flag(table, 'is_awaited', true);
      instant(table, 'created_at').notNullable();
    })
    .createTable('user_channels', (table) => {
      tenant(table);
      reference(table, 'user_id', 'users', 'cascade').notNullable();
      reference(table, 'channel_id', 'channels').notNullable();
      table.primary(['tenant_id', 'user_id', 'channel_id']);
    })
    .createTable('vault_entries', (table) => {
      tenant(table);
      reference(table, 'channel_id', 'channels', 'cascade').notNullable();
      table.text('key').notNullable();
      table.text('secret').notNullable();
      instant(table, 'expires_at').index();
      table.primary(['channel_id', 'key']);
    })
    .createTable('templates', (table) => {
      owned(table);
      reference(table, 'channel_id', 'channels', 'cascade').notNullable();
      table.text('name').notNullable();
      table.text('language').notNullable();
      table.text('content').notNullable();
      table.unique(['channel_id', 'name', 'language']);
    })
    .createTable('parked_payloads', (table) => {
      owned(table);
      reference(table, 'channel_id', 'channels', 'cascade').notNullable();
      table.text('payload').notNullable();
      table.text('reason').notNullable();
      flag(table, 'is_readable', false);
      table.index(['channel_id', 'id']);
      instant(table, 'created_at').notNullable().index();
    });
}
