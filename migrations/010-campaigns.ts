import type { Knex } from 'knex';
import { flag, instant, owned, referable, reference } from './columns.ts';

function attachment(table: Knex.CreateTableBuilder): void {
  table.text('file_key');
  table.text('file_name');
  table.text('file_type');
  table.bigInteger('file_size');
}

/** One person's turn. It outlives its message, which may be erased with a ticket. */
function sending(table: Knex.CreateTableBuilder): void {
  owned(table);
  reference(table, 'contact_id', 'contacts', 'cascade').notNullable();
  table.text('status').notNullable().defaultTo('pending');
  table.text('problem');
  instant(table, 'handled_at');
}

export async function up(knex: Knex): Promise<void> {
  await knex.schema
    .createTable('sending_budgets', (table) => {
      owned(table);
      reference(table, 'channel_id', 'channels', 'cascade').notNullable().unique();
      table.text('rules');
      table.text('day').notNullable().defaultTo('');
      table.integer('spent_today').notNullable().defaultTo(0);
      table.bigInteger('spent').notNullable().defaultTo(0);
      table.text('failures').notNullable().defaultTo('[]');
      table.text('halt');
      instant(table, 'last_campaign_at').notNullable().defaultTo(0);
      instant(table, 'last_follow_up_at').notNullable().defaultTo(0);
    })
    .createTable('campaigns', (table) => {
      owned(table);
      referable(table);
      reference(table, 'channel_id', 'channels').notNullable();
      table.text('name').notNullable();
      table.text('status').notNullable();
      table.text('pause');
      table.text('content').notNullable();
      table.integer('delay_seconds').notNullable();
      table.integer('turns').notNullable().defaultTo(0);
      instant(table, 'start_at').notNullable();
      instant(table, 'last_turn_at').notNullable().defaultTo(0);
      instant(table, 'finished_at');
      instant(table, 'created_at').notNullable();
    })
    .raw(
      "create index campaigns_due on campaigns (channel_id, start_at) where status in ('scheduled', 'processing')",
    )
    .createTable('campaign_files', (table) => {
      owned(table);
      reference(table, 'campaign_id', 'campaigns', 'cascade').notNullable().index();
      table.integer('position').notNullable();
      attachment(table);
    })
    .createTable('campaign_recipients', (table) => {
      sending(table);
      reference(table, 'campaign_id', 'campaigns', 'cascade').notNullable();
      table.integer('variant');
      table.index(['campaign_id', 'status', 'id']);
      table.index(['campaign_id', 'id']);
      table.index(['contact_id', 'campaign_id']);
    })
    .createTable('follow_ups', (table) => {
      owned(table);
      referable(table);
      reference(table, 'channel_id', 'channels').notNullable();
      table.text('name').notNullable();
      table.text('start_time');
      flag(table, 'is_stopped_by_reply', false);
      flag(table, 'is_active', true);
      table.unique(['tenant_id', 'name']);
    })
    .createTable('follow_up_steps', (table) => {
      owned(table);
      referable(table);
      reference(table, 'follow_up_id', 'follow_ups', 'cascade').notNullable().index();
      table.integer('position').notNullable();
      table.integer('minutes').notNullable();
      table.text('counted_from').notNullable();
      table.text('body').notNullable();
      table.text('template');
      attachment(table);
    })
    .createTable('follow_up_contacts', (table) => {
      owned(table);
      reference(table, 'follow_up_id', 'follow_ups', 'cascade').notNullable();
      reference(table, 'contact_id', 'contacts', 'cascade').notNullable().unique();
      instant(table, 'created_at').notNullable();
      table.index(['follow_up_id', 'contact_id']);
    })
    .createTable('follow_up_sendings', (table) => {
      sending(table);
      reference(table, 'follow_up_id', 'follow_ups', 'cascade').notNullable();
      table.bigInteger('step_id').notNullable();
      table.integer('position').notNullable();
      instant(table, 'due_at').notNullable();
      instant(table, 'created_at').notNullable();
      table.index(['follow_up_id', 'status', 'due_at', 'id']);
      table.index(['tenant_id', 'due_at', 'id']);
      table.index(['contact_id', 'status']);
      table.index(['tenant_id', 'contact_id']);
    })
    .createTable('api_configs', (table) => {
      owned(table);
      referable(table);
      reference(table, 'channel_id', 'channels').notNullable();
      table.text('name').notNullable();
      table.text('token_hash').notNullable().unique();
      table.text('told_status').notNullable();
      flag(table, 'is_active', true);
      instant(table, 'renewed_at').notNullable();
    })
    .createTable('api_sendings', (table) => {
      owned(table);
      reference(table, 'api_config_id', 'api_configs', 'cascade').notNullable();
      reference(table, 'conversation_id', 'conversations', 'cascade').notNullable().index();
      reference(table, 'message_id', 'messages', 'cascade').notNullable().unique();
      table.text('external_key');
      table.text('choices');
      instant(table, 'created_at').notNullable().index();
      table.index(['api_config_id', 'id']);
    })
    .createTable('api_replies', (table) => {
      owned(table);
      reference(table, 'api_config_id', 'api_configs', 'cascade').notNullable();
      table.text('key').notNullable();
      table.text('request').notNullable();
      table.text('reply').notNullable();
      instant(table, 'created_at').notNullable().index();
      table.unique(['api_config_id', 'key']);
    });
}
