import type { Knex } from 'knex';
import { instant, owned, reference } from './columns.ts';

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
    });
}
