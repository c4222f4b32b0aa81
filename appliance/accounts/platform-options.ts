import type { z } from 'zod';
import { toJson } from '../platform/db/json.ts';
import type { Reader } from '../platform/db/reader.ts';
import { sql } from '../platform/db/sql.ts';
import { defineTable } from '../platform/db/tables.ts';
import type { Tx } from '../platform/db/transaction.ts';
import type { Secrets } from '../platform/secrets.ts';
import { audit, type Author } from './audit/audit.ts';

interface OptionRow {
  key: string;
  value: string;
  secret: string | null;
}

export const platformOptions = defineTable<OptionRow>('platform_options', {
  tenant: null,
  key: ['key'],
  secrets: ['secret'],
  retention: 'forever',
});

/** Something that the platform's admin sets for the whole appliance, with a sealed secret beside it. */
export class PlatformOption<Value> {
  constructor(
    private readonly key: string,
    private readonly schema: z.ZodType<Value>,
    private readonly initially: Value,
  ) {}

  private row(db: Reader) {
    return db.first<OptionRow>(sql`select * from platform_options where key = ${this.key}`);
  }

  async read(db: Reader): Promise<Value> {
    const row = await this.row(db);
    return row ? this.schema.parse(JSON.parse(row.value)) : this.initially;
  }

  async secret(db: Reader, secrets: Secrets): Promise<string | null> {
    const sealed = (await this.row(db))?.secret;
    return sealed ? secrets.open(`platform:${this.key}`, sealed) : null;
  }

  /** Without an author, it is the appliance's own note and is not audited. */
  async save(tx: Tx, author: Author | null, value: Value): Promise<Value> {
    await tx.run(sql`
      insert into platform_options (key, value) values (${this.key}, ${toJson(value)})
      on conflict (key) do update set value = excluded.value`);
    if (author) await audit(tx, author, 'platform.changed', null, { option: this.key });
    return value;
  }

  /** After `save`. */
  async saveSecret(tx: Tx, secrets: Secrets, secret: string | null): Promise<void> {
    const sealed = secret ? secrets.seal(`platform:${this.key}`, secret) : null;
    await tx.run(sql`update platform_options set secret = ${sealed} where key = ${this.key}`);
  }
}
