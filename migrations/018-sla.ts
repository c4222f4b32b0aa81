import type { Knex } from 'knex';
import { flag, instant, owned, referable, reference, tenant } from './columns.ts';

export async function up(knex: Knex): Promise<void> {
  await knex.schema
    .alterTable('queues', (table) => {
      table.integer('first_reply_minutes');
      table.integer('resolution_minutes');
    })
    .alterTable('tickets', (table) => {
      flag(table, 'is_timed', false);
      table.text('sla_goal');
      table.text('sla_state');
      instant(table, 'sla_due_at');
      instant(table, 'sla_check_at');
    })
    // Partial, so that a ticket with no deadline is in neither.
    .raw('create index tickets_sla on tickets (tenant_id, sla_state) where sla_state is not null')
    .raw('create index tickets_sla_checks on tickets (sla_check_at) where sla_check_at is not null')
    .createTable('sla_timers', (table) => {
      owned(table);
      referable(table);
      reference(table, 'ticket_id', 'tickets', 'cascade').notNullable();
      table.text('goal').notNullable();
      reference(table, 'queue_id', 'queues').notNullable();
      reference(table, 'user_id', 'users');
      table.bigInteger('allowed').notNullable();
      table.bigInteger('spent').notNullable();
      instant(table, 'started_at').notNullable();
      instant(table, 'running_since');
      reference(table, 'running_queue_id', 'queues');
      instant(table, 'due_at');
      instant(table, 'alerted_at');
      instant(table, 'missed_at');
      instant(table, 'finished_at');
      table.unique(['ticket_id', 'goal']);
      table.index(['tenant_id', 'started_at', 'id']);
    })
    .raw(
      'create index sla_timers_alerts on sla_timers (tenant_id, alerted_at) where alerted_at is not null',
    )
    .createTable('sla_alert_reads', (table) => {
      tenant(table);
      reference(table, 'timer_id', 'sla_timers', 'cascade').notNullable();
      reference(table, 'user_id', 'users', 'cascade').notNullable();
      instant(table, 'read_at').notNullable().index();
      table.primary(['timer_id', 'user_id']);
    });
}
