import type { Knex } from 'knex';
import { flag, instant, owned, referable, reference, tenant } from './columns.ts';

const AUDIENCE = ['queue_id', 'user_id', 'channel_id', 'is_group', 'is_bot'];
const VISIBILITY = [...AUDIENCE, 'wallet_user_id'];

const countedBy = (columns: string[]) => (table: Knex.CreateTableBuilder) => {
  tenant(table);
  table.text('status').notNullable();
  for (const column of columns)
    (column.startsWith('is_') ? table.boolean(column) : table.bigInteger(column)).notNullable();
  table.bigInteger('total').notNullable();
  table.primary(['tenant_id', 'status', ...columns]);
};

export async function up(knex: Knex): Promise<void> {
  await knex.schema
    .createTable('closing_reasons', (table) => {
      owned(table);
      referable(table);
      table.text('name').notNullable();
      table.text('color').notNullable();
      table.text('queue_ids').notNullable();
      flag(table, 'is_active', true);
      instant(table, 'deleted_at');
    })
    .raw(
      'create unique index closing_reasons_name on closing_reasons (tenant_id, name) where deleted_at is null',
    )
    .createTable('outages', (table) => {
      owned(table);
      referable(table);
      table.text('title').notNullable();
      table.text('message').notNullable();
      reference(table, 'channel_id', 'channels');
      reference(table, 'queue_id', 'queues');
      reference(table, 'user_id', 'users').notNullable();
      instant(table, 'created_at').notNullable();
      instant(table, 'ended_at');
      table.index(['tenant_id', 'ended_at']);
    })
    .createTable('tickets', (table) => {
      owned(table);
      referable(table);
      table.text('protocol').notNullable();
      reference(table, 'conversation_id', 'conversations').notNullable();
      reference(table, 'contact_id', 'contacts').notNullable();
      reference(table, 'channel_id', 'channels').notNullable();
      table.text('status').notNullable();
      reference(table, 'queue_id', 'queues');
      reference(table, 'user_id', 'users');
      reference(table, 'wallet_user_id', 'users');
      flag(table, 'is_group', false);
      flag(table, 'is_bot', false);
      flag(table, 'is_handled', false);
      table.bigInteger('chat_flow_id');
      table.bigInteger('queued_after_id').notNullable().defaultTo(0);
      table.integer('unread').notNullable().defaultTo(0);
      flag(table, 'is_answered', false);
      table.bigInteger('last_message_id');
      table.text('last_message').notNullable().defaultTo('');
      table.text('last_message_kind');
      table.bigInteger('last_message_queue_id');
      instant(table, 'last_message_at').notNullable();
      table.bigInteger('list_order').notNullable();
      instant(table, 'waiting_since');
      instant(table, 'assigned_at');
      reference(table, 'returned_by_id', 'users');
      reference(table, 'closing_reason_id', 'closing_reasons');
      reference(table, 'outage_id', 'outages');
      table.integer('rating');
      instant(table, 'created_at').notNullable();
      instant(table, 'updated_at').notNullable();
      instant(table, 'closed_at');
      table.unique(['tenant_id', 'protocol']);
      // A page is picked from this index alone: it has the order and all that visibility asks.
      table.index(
        ['tenant_id', 'status', 'list_order', 'id', 'contact_id', ...VISIBILITY],
        'tickets_list',
      );
      // And so is a search's, through the contacts that it matches.
      table.index(
        ['tenant_id', 'contact_id', 'id', 'status', 'list_order', ...VISIBILITY],
        'tickets_of_contact',
      );
      table.index(['tenant_id', 'conversation_id']);
    })
    .raw("create unique index tickets_live on tickets (conversation_id) where status <> 'closed'")
    .raw('create index tickets_outage on tickets (outage_id, status) where outage_id is not null')
    .createTable('ticket_counts', countedBy(AUDIENCE))
    .createTable('wallet_counts', countedBy(VISIBILITY))
    .createTable('protocol_counters', (table) => {
      tenant(table);
      table.text('day').notNullable();
      table.integer('issued').notNullable();
      table.primary(['tenant_id', 'day']);
    })
    .createTable('ticket_activities', (table) => {
      owned(table);
      reference(table, 'ticket_id', 'tickets', 'cascade').notNullable();
      table.text('type').notNullable();
      reference(table, 'user_id', 'users');
      reference(table, 'holder_id', 'users');
      reference(table, 'queue_id', 'queues');
      instant(table, 'created_at').notNullable();
      table.index(['ticket_id', 'id']);
    })
    .createTable('notes', (table) => {
      owned(table);
      referable(table);
      reference(table, 'ticket_id', 'tickets', 'cascade').notNullable();
      reference(table, 'user_id', 'users').notNullable();
      table.text('body').notNullable();
      table.text('client_id');
      instant(table, 'created_at').notNullable();
      table.index(['ticket_id', 'id']);
      table.unique(['user_id', 'client_id']);
    })
    .createTable('mentions', (table) => {
      tenant(table);
      reference(table, 'note_id', 'notes', 'cascade').notNullable();
      reference(table, 'user_id', 'users').notNullable();
      flag(table, 'is_read', false);
      table.primary(['note_id', 'user_id']);
      table.index(['user_id', 'note_id']);
    })
    .createTable('ticket_batches', (table) => {
      owned(table);
      referable(table);
      reference(table, 'user_id', 'users').notNullable();
      reference(table, 'outage_id', 'outages');
      table.text('action').notNullable();
      table.integer('total').notNullable();
      table.integer('done').notNullable().defaultTo(0);
      instant(table, 'started_at').notNullable();
      instant(table, 'next_at').notNullable();
      instant(table, 'finished_at').index();
    })
    .createTable('batch_tickets', (table) => {
      tenant(table);
      reference(table, 'batch_id', 'ticket_batches', 'cascade').notNullable();
      reference(table, 'ticket_id', 'tickets', 'cascade').notNullable().index();
      table.primary(['batch_id', 'ticket_id']);
    });
}
