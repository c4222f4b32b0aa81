import type { Knex } from 'knex';
import { createTextIndex, flag, instant, owned, referable, reference } from './columns.ts';

export async function up(knex: Knex): Promise<void> {
  await knex.schema
    .createTable('messages', (table) => {
      owned(table);
      referable(table);
      reference(table, 'conversation_id', 'conversations').notNullable();
      reference(table, 'channel_id', 'channels').notNullable();
      reference(table, 'ticket_id', 'tickets');
      reference(table, 'queue_id', 'queues');
      reference(table, 'user_id', 'users');
      table.text('origin').notNullable();
      table.text('rule');
      table.bigInteger('cause_id');
      flag(table, 'is_from_me', false);
      table.text('sender_name');
      table.text('kind').notNullable();
      table.text('body').notNullable();
      table.text('extras');
      table.text('reactions');
      table.text('status').notNullable();
      table.text('failure');
      table.text('change_failure');
      table.text('provider_id');
      table.text('client_id');
      table.text('file_state');
      table.text('file_reference');
      table.text('file_key');
      table.text('file_name');
      table.text('file_type');
      table.bigInteger('file_size');
      instant(table, 'sent_at').notNullable();
      instant(table, 'created_at').notNullable();
      instant(table, 'edited_at');
      instant(table, 'deleted_at');
      table.index(['ticket_id', 'sent_at', 'id']);
      table.index(['conversation_id', 'sent_at', 'id']);
    })
    .raw(
      'create unique index messages_provider_id on messages (channel_id, provider_id, is_from_me) where provider_id is not null',
    )
    .raw(
      'create unique index messages_client_id on messages (conversation_id, client_id, coalesce(ticket_id, 0)) where client_id is not null',
    )
    .raw(
      'create index messages_ticketless on messages (conversation_id, sent_at) where ticket_id is null',
    )
    .raw(
      'create index messages_files on messages (tenant_id, created_at, file_size, rule) where file_key is not null',
    )
    .raw("create index messages_downloading on messages (id) where file_state = 'downloading'")
    .createTable('card_pictures', (table) => {
      owned(table);
      reference(table, 'message_id', 'messages', 'cascade').notNullable().index();
      table.text('file_key').notNullable();
      table.text('name').notNullable();
      table.text('mime_type').notNullable();
      table.bigInteger('size').notNullable();
    })
    .createTable('outbox', (table) => {
      owned(table);
      reference(table, 'channel_id', 'channels').notNullable();
      reference(table, 'conversation_id', 'conversations').notNullable();
      reference(table, 'message_id', 'messages', 'cascade').notNullable().index();
      table.text('errand').notNullable();
      table.integer('priority').notNullable();
      table.integer('attempts').notNullable().defaultTo(0);
      instant(table, 'due_at').notNullable();
      table.text('started_by');
      table.index(['channel_id', 'priority', 'id']);
      table.index(['conversation_id', 'id']);
    })
    .createTable('receipts', (table) => {
      owned(table);
      reference(table, 'channel_id', 'channels').notNullable();
      table.text('provider_id').notNullable();
      reference(table, 'message_id', 'messages', 'cascade').index();
      table.bigInteger('claimed_message_id').index();
      table.text('status').notNullable();
      table.text('failure');
      instant(table, 'created_at').notNullable().index();
      table.unique(['channel_id', 'provider_id', 'status']);
    })
    .createTable('send_attempts', (table) => {
      owned(table);
      reference(table, 'message_id', 'messages', 'cascade').notNullable().index();
      table.text('errand').notNullable();
      table.text('outcome');
      table.text('failure');
      instant(table, 'started_at').notNullable().index();
      instant(table, 'finished_at');
    });
  await createTextIndex(knex, 'message_search');
}
