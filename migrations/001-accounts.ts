import type { Knex } from 'knex';
import { flag, instant, isPostgres, owned, referable, reference, tenant } from './columns.ts';

export async function up(knex: Knex): Promise<void> {
  await knex.schema
    .createTable('plans', (table) => {
      table.bigIncrements('id');
      table.text('name').notNullable().unique();
      table.integer('max_users').notNullable();
      table.integer('max_connections').notNullable();
      table.bigInteger('price_cents').notNullable();
      table.integer('storage_mb');
      table.integer('media_days');
      flag(table, 'is_public', false);
      flag(table, 'is_groups_allowed', true);
      flag(table, 'is_campaigns_allowed', true);
      flag(table, 'is_integrations_allowed', true);
      flag(table, 'is_import_allowed', true);
      flag(table, 'is_premium', false);
    })
    .createTable('platform_options', (table) => {
      table.text('key').primary();
      table.text('value').notNullable();
      table.text('secret');
    })
    .createTable('tenants', (table) => {
      table.bigIncrements('id');
      table.text('name').notNullable();
      table.text('time_zone').notNullable();
      table.text('language').notNullable();
      table.text('country').notNullable();
      table.bigInteger('plan_id').references('plans.id');
      table.text('due_date');
      table.text('due_time');
      table.text('recurrence').notNullable().defaultTo('monthly');
      table.text('phone');
      table.text('email');
      table.text('document');
      table.text('hidden_features').notNullable().defaultTo('[]');
      table.text('status').notNullable().defaultTo('active');
      table.bigInteger('access_version').notNullable().defaultTo(0);
      instant(table, 'created_at').notNullable();
    })
    .createTable('settings', (table) => {
      tenant(table);
      table.text('key').notNullable();
      table.text('value').notNullable();
      table.primary(['tenant_id', 'key']);
    })
    .createTable('users', (table) => {
      owned(table);
      referable(table);
      table.text('name').notNullable();
      table.text('email').notNullable();
      table.text('password_hash');
      table.text('totp_secret');
      table.bigInteger('totp_step').notNullable().defaultTo(0);
      flag(table, 'is_two_factor', false);
      table.text('profile').notNullable();
      table.text('configs').notNullable();
      flag(table, 'is_active', true);
      flag(table, 'is_ignoring_wallets', false);
      flag(table, 'is_online', false);
      instant(table, 'online_until').notNullable().defaultTo(0);
      flag(table, 'is_paused', false);
      table.integer('max_open_tickets');
      flag(table, 'is_single_login', false);
      table.text('login_schedule');
      table.text('picture_file_key');
      table.integer('picture_size');
      instant(table, 'last_login_at');
      instant(table, 'last_online_at');
      instant(table, 'created_at').notNullable();
      instant(table, 'deleted_at');
    })
    .raw('create unique index users_email on users (email) where deleted_at is null')
    .createTable('queues', (table) => {
      owned(table);
      referable(table);
      table.text('name').notNullable();
      table.text('color').notNullable();
      flag(table, 'is_active', true);
      table.text('distribution');
      table.text('routing').notNullable().defaultTo('{}');
      instant(table, 'deleted_at');
    })
    .raw('create unique index queues_name on queues (tenant_id, name) where deleted_at is null')
    .createTable('user_queues', (table) => {
      tenant(table);
      reference(table, 'user_id', 'users', 'cascade').notNullable();
      reference(table, 'queue_id', 'queues', 'cascade').notNullable();
      table.primary(['tenant_id', 'user_id', 'queue_id']);
    })
    .createTable('sessions', (table) => {
      owned(table);
      reference(table, 'user_id', 'users', 'cascade').notNullable();
      table.text('token_hash').notNullable().unique();
      table.text('device');
      table.text('address').notNullable();
      table.text('ended_by');
      table.bigInteger('home_session_id').index();
      instant(table, 'created_at').notNullable();
      instant(table, 'last_used_at').notNullable();
      instant(table, 'expires_at').notNullable();
      table.index(['tenant_id', 'user_id']);
    })
    .createTable('setup_links', (table) => {
      table.bigIncrements('id');
      table.bigInteger('tenant_id').references('tenants.id');
      reference(table, 'user_id', 'users', 'cascade');
      table.text('token_hash').notNullable().unique();
      instant(table, 'expires_at').notNullable();
    })
    .createTable('audit_entries', (table) => {
      owned(table);
      reference(table, 'user_id', 'users');
      table.text('source').notNullable();
      table.text('address');
      table.text('action').notNullable();
      table.bigInteger('subject_id');
      table.text('details').notNullable();
      table.text('words').notNullable();
      instant(table, 'created_at').notNullable().index();
      table.index(['tenant_id', 'created_at', 'id', 'action']);
    });

  // The main company is inserted with id 1, which the sequence must not hand out again.
  if (isPostgres(knex)) await knex.raw('alter sequence tenants_id_seq restart with 2');
}
