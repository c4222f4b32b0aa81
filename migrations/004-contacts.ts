import type { Knex } from 'knex';
import { flag, instant, isPostgres, owned, referable, reference, tenant } from './columns.ts';

export async function up(knex: Knex): Promise<void> {
  await knex.schema
    .createTable('contacts', (table) => {
      owned(table);
      referable(table);
      table.text('name').notNullable();
      table.text('sort_name').notNullable();
      table.text('number');
      table.text('email');
      table.text('picture_file_key');
      table.bigInteger('picture_size');
      instant(table, 'profile_checked_at');
      flag(table, 'is_group', false);
      flag(table, 'is_bot_disabled', false);
      flag(table, 'is_campaign_disabled', false);
      flag(table, 'is_crm_disabled', false);
      flag(table, 'is_ignored', false);
      flag(table, 'is_rating_disabled', false);
      flag(table, 'is_transcription_disabled', false);
      flag(table, 'is_integration_disabled', false);
      table.text('description').notNullable().defaultTo('');
      table.text('document');
      table.text('extra_info');
      table.text('extra_terms');
      table.bigInteger('deal_cents').notNullable().defaultTo(0);
      reference(table, 'wallet_user_id', 'users');
      instant(table, 'created_at').notNullable();
      instant(table, 'erased_at');
      flag(table, 'is_erasing', false);
      table.index(['tenant_id', 'sort_name', 'id', 'erased_at']);
      table.index(['wallet_user_id', 'tenant_id']);
    })
    .raw('create index contacts_erasing on contacts (id) where is_erasing')
    .createTable('contact_identities', (table) => {
      tenant(table);
      reference(table, 'contact_id', 'contacts', 'cascade').notNullable();
      table.text('kind').notNullable();
      table.text('key').notNullable();
      table.primary(['tenant_id', 'kind', 'key']);
      table.index(['tenant_id', 'contact_id']);
    })
    .createTable('extra_names', (table) => {
      tenant(table);
      table.text('key').notNullable();
      table.text('name').notNullable();
      table.primary(['tenant_id', 'key']);
    })
    .createTable('tags', (table) => {
      owned(table);
      referable(table);
      table.text('name').notNullable();
      table.text('color').notNullable();
      flag(table, 'is_active', true);
      table.unique(['tenant_id', 'name']);
    })
    .createTable('contact_tags', (table) => {
      tenant(table);
      reference(table, 'contact_id', 'contacts', 'cascade').notNullable();
      reference(table, 'tag_id', 'tags').notNullable();
      table.primary(['contact_id', 'tag_id']);
      table.index(['tenant_id', 'tag_id', 'contact_id']);
      // Without it, SQLite scans the index above for each contact that is deleted.
      table.index(['tenant_id', 'contact_id', 'tag_id']);
    })
    .createTable('conversations', (table) => {
      owned(table);
      referable(table);
      reference(table, 'channel_id', 'channels').notNullable();
      reference(table, 'contact_id', 'contacts').notNullable();
      table.text('address').notNullable();
      instant(table, 'delivered_up_to').notNullable().defaultTo(0);
      instant(table, 'read_up_to').notNullable().defaultTo(0);
      table.unique(['channel_id', 'address']);
      table.unique(['contact_id', 'channel_id']);
    });
  // Its key holds all that a search reads, in byte order.
  const columns = (collation: string) =>
    `word text ${collation} not null, id bigint not null, shared integer not null, words text not null, sort_key text not null`;
  await knex.raw(
    isPostgres(knex)
      ? `create table contact_search (${columns('collate "C"')}, primary key (word, id) include (shared, words, sort_key))`
      : `create table contact_search (${columns('')}, primary key (word, id)) without rowid`,
  );
  await knex.raw('create index contact_search_id on contact_search (id)');
}
