import { externalLimits } from '../../contract/api-configs.ts';
import { Refusal } from '../../contract/errors.ts';
import { fromJson, toJson, type Json } from '../../platform/db/json.ts';
import type { Reader } from '../../platform/db/reader.ts';
import { sql } from '../../platform/db/sql.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import type { StoredFile } from '../../platform/files/store.ts';
import { headerOf, type Call } from '../../platform/http/call.ts';
import { fingerprint } from '../../platform/secrets.ts';
import type { Caller } from './caller.ts';
import { apiReplies } from './tables.ts';

export interface ApiCall<Body = unknown> extends Call {
  admitted: Caller;
  body: Body;
  files: StoredFile[];
}

/** Makes a request that carries an `Idempotency-Key` take effect once. A refused one leaves its key unused. */
export class Once<Result> {
  private readonly key: string | undefined;
  private readonly request: string = '';
  private readonly caller: Caller;

  constructor({ request, admitted, body, files }: ApiCall) {
    this.caller = admitted;
    this.key = headerOf(request, 'idempotency-key');
    if (!this.key) return;
    const limit = externalLimits.keyLength;
    if (this.key.length > limit)
      throw new Refusal('ERR_INVALID_INPUT', { field: 'Idempotency-Key', limit }, 'it is too long');
    const uploads = files.map(({ name, size }) => [name, size]);
    this.request = fingerprint(toJson([request.route.path, body, uploads]));
  }

  /** What the same request made before, if it came before. */
  async earlier(db: Reader): Promise<Result | undefined> {
    if (!this.key) return undefined;
    const row = await db.first<{ request: string; reply: Json<Result> }>(
      sql`select request, reply from api_replies where api_config_id = ${this.caller.config.id} and key = ${this.key}`,
    );
    if (row && row.request !== this.request) throw new Refusal('ERR_API_KEY_REUSED');
    return row && fromJson(row.reply);
  }

  async run(tx: Tx, action: () => Promise<Result>): Promise<Result> {
    const { key, request, caller } = this;
    if (!key) return action();
    await tx.lockName(`idempotency ${caller.config.id} ${key}`);
    const earlier = await this.earlier(tx);
    if (earlier !== undefined) return earlier;
    const result = await action();
    await tx.insert(apiReplies, {
      tenant_id: caller.tenantId,
      api_config_id: caller.config.id,
      key,
      request,
      reply: toJson(result),
      created_at: tx.now,
    });
    return result;
  }
}
