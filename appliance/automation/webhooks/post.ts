import { createHmac } from 'node:crypto';
import { z } from 'zod';
import { SECOND } from '../../platform/clock.ts';
import { sql } from '../../platform/db/sql.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import type { Platform } from '../../platform/platform.ts';
import { randomToken, type Secrets } from '../../platform/secrets.ts';
import { ServiceClient } from '../../platform/service-call.ts';
import { signingSalts } from './tables.ts';

const TIMEOUT = 30 * SECOND;

const keyOf = (secrets: Secrets, tenantId: number, salt = '') =>
  `whsec_${secrets.derive('deliveries', `${tenantId} ${salt}`)}`;

export async function renewSigningKey(tx: Tx, secrets: Secrets, tenantId: number): Promise<string> {
  const salt = randomToken();
  await tx.run(sql`
    insert into signing_salts (tenant_id, secret) values (${tenantId}, ${salt})
    on conflict (tenant_id) do update set secret = excluded.secret`);
  return keyOf(secrets, tenantId, salt);
}

interface Post {
  tenantId: number;
  url: string;
  secret: string | undefined;
  eventId: string;
  payload: object;
  signal?: AbortSignal;
}

/** One attempt. Throws `ServiceFailure` unless the answer is a 2xx. */
export async function postEvent(
  { db, clock, secrets, outbound }: Platform,
  { tenantId, url, secret, eventId, payload, signal }: Post,
): Promise<void> {
  const key = keyOf(secrets, tenantId, (await db.table(signingSalts, tenantId).first())?.secret);
  const body = JSON.stringify({ ...payload, eventId });
  const time = Math.floor(clock.now() / SECOND);
  const signature = createHmac('sha256', key).update(`${time}.${body}`).digest('hex');
  const client = new ServiceClient(outbound, { url, isTrusted: false }, [secret]);
  const answer = await client.call('', {
    body,
    headers: {
      'content-type': 'application/json',
      'x-balcao-event-id': eventId,
      'x-balcao-signature': `t=${time},v1=${signature}`,
      ...(secret && { 'x-n8n-api-key': secret }),
    },
    // A redirect would be followed without the body, and look like a success.
    staysPut: true,
    timeout: TIMEOUT,
    signal,
  });
  if (answer.status >= 300)
    throw client.rejection(
      answer,
      z.object({ message: z.string() }).safeParse(answer.json).data?.message,
    );
}
