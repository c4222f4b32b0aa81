import type { Knex } from 'knex';
import { flag, instant, owned, referable, reference, tenant } from './columns.ts';

export async function up(knex: Knex): Promise<void> {
  await knex.schema
    .createTable('call_lines', (table) => {
      owned(table);
      referable(table);
      table.text('name').notNullable();
      table.text('kind').notNullable();
      table.text('key').notNullable();
      table.text('account');
      table.text('trunk');
      table.text('secret');
      reference(table, 'queue_id', 'queues');
      reference(table, 'channel_id', 'channels');
      table.text('allowed_prefixes').notNullable();
      table.text('blocked_prefixes').notNullable();
      table.integer('max_calls').notNullable();
      flag(table, 'is_recording', false);
      flag(table, 'is_active', true);
      flag(table, 'is_connected', false);
      table.text('problem');
      table.text('problem_detail');
      table.integer('revision').notNullable().defaultTo(1);
      instant(table, 'deleted_at');
    })
    .raw(
      'create unique index call_lines_name on call_lines (tenant_id, name) where deleted_at is null',
    )
    .raw(
      'create unique index call_lines_account on call_lines (tenant_id, account) where deleted_at is null',
    )
    .createTable('line_users', (table) => {
      tenant(table);
      reference(table, 'line_id', 'call_lines', 'cascade').notNullable();
      reference(table, 'user_id', 'users', 'cascade').notNullable();
      table.primary(['line_id', 'user_id']);
    })
    .createTable('phone_settings', (table) => {
      tenant(table);
      reference(table, 'user_id', 'users', 'cascade').notNullable().primary();
      flag(table, 'is_denied', false);
      table.text('pbx');
      table.text('secret');
    })
    .createTable('calls', (table) => {
      owned(table);
      table.text('kind').notNullable();
      table.text('direction').notNullable();
      table.text('status').notNullable();
      table.text('outcome');
      table.text('number');
      table.text('provider_id');
      reference(table, 'line_id', 'call_lines');
      reference(table, 'user_id', 'users');
      reference(table, 'contact_id', 'contacts');
      reference(table, 'ticket_id', 'tickets');
      reference(table, 'queue_id', 'queues');
      instant(table, 'started_at').notNullable();
      instant(table, 'answered_at');
      instant(table, 'ended_at');
      table.text('trace');
      flag(table, 'is_recorded', false);
      table.text('recording_file_key');
      table.bigInteger('recording_size');
      table.text('recording_loss');
      table.index(['tenant_id', 'started_at', 'id']);
      table.index(['tenant_id', 'contact_id']);
      table.index(['tenant_id', 'ticket_id']);
    })
    .raw('create index calls_unfinished on calls (id) where ended_at is null or trace is not null')
    .raw(
      'create index calls_recorded on calls (tenant_id, started_at, recording_size) where recording_file_key is not null',
    )
    .createTable('switchboard_lease', (table) => {
      table.integer('id').primary();
      table.text('holder').notNullable();
      table.text('address').notNullable();
      instant(table, 'expires_at').notNullable();
    });
}
