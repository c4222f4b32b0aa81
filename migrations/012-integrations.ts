import type { Knex } from 'knex';
import { instant, owned, referable, reference, tenant } from './columns.ts';

function due(table: Knex.CreateTableBuilder): void {
  table.text('lane').notNullable();
  instant(table, 'due_at').index();
  instant(table, 'claimed_until').notNullable().defaultTo(0);
}

export async function up(knex: Knex): Promise<void> {
  await knex.schema
    .createTable('bot_sessions', (table) => {
      owned(table);
      due(table);
      reference(table, 'ticket_id', 'tickets', 'cascade').notNullable().unique();
      table.text('kind').notNullable();
      table.bigInteger('bot_id').notNullable();
      table.text('state');
      table.integer('turns').notNullable().defaultTo(0);
      table.bigInteger('heard_id').notNullable();
      table.bigInteger('cause_id');
      instant(table, 'spoke_at').notNullable();
    })
    .createTable('transcriptions', (table) => {
      owned(table);
      due(table);
      reference(table, 'message_id', 'messages', 'cascade').notNullable().unique();
      table.integer('attempts').notNullable().defaultTo(0);
    })
    .createTable('webhooks', (table) => {
      owned(table);
      referable(table);
      table.text('owner_kind').notNullable();
      table.bigInteger('owner_id').notNullable();
      table.text('url').notNullable();
      table.text('secret');
      table.text('events').notNullable();
      table.unique(['tenant_id', 'owner_kind', 'owner_id']);
    })
    .createTable('deliveries', (table) => {
      owned(table);
      due(table);
      reference(table, 'webhook_id', 'webhooks', 'cascade').notNullable();
      table.text('event_id').notNullable();
      table.text('event').notNullable();
      table.text('payload').notNullable();
      reference(table, 'contact_id', 'contacts', 'cascade').index();
      reference(table, 'ticket_id', 'tickets', 'cascade').index();
      reference(table, 'message_id', 'messages', 'cascade').index();
      table.text('status').notNullable();
      table.integer('attempts').notNullable().defaultTo(0);
      table.text('fault');
      instant(table, 'created_at').notNullable().index();
      table.index(['webhook_id', 'id']);
    })
    .createTable('signing_salts', (table) => {
      tenant(table);
      table.text('secret').notNullable();
      table.primary(['tenant_id']);
    })
    .createTable('integrations', (table) => {
      owned(table);
      table.text('name').notNullable();
      table.text('settings').notNullable();
      table.text('secrets').notNullable();
      table.text('fault');
      table.unique(['tenant_id', 'name']);
    })
    .createTable('billing_requests', (table) => {
      owned(table);
      reference(table, 'contact_id', 'contacts', 'cascade').notNullable().index();
      table.text('kind').notNullable();
      table.bigInteger('cause_id').notNullable();
      instant(table, 'created_at').notNullable().index();
      table.unique(['kind', 'cause_id']);
    })
    .createTable('transcribers', (table) => {
      owned(table);
      reference(table, 'channel_id', 'channels', 'cascade').notNullable().unique();
      table.text('options').notNullable();
      table.text('secret').notNullable();
      table.text('fault');
    });
}
