import type { Readable } from 'node:stream';
import { receiveMetaWebhook, verifyMetaWebhook } from '../../contract/webhooks.ts';
import { Refusal } from '../../contract/errors.ts';
import { limits } from '../../contract/limits.ts';
import { subscriberOf } from '../../platform/addresses.ts';
import { Batches } from '../../platform/batches.ts';
import { MINUTE } from '../../platform/clock.ts';
import { isIn, sql, type Sql } from '../../platform/db/sql.ts';
import { parseJson, readBytes } from '../../platform/http/json-body.ts';
import { route } from '../../platform/http/route.ts';
import {
  ChannelDown,
  type ChannelClient,
  type MetaAccount,
} from '../../providers/messaging/port.ts';
import { openClient } from '../channels/credentials.ts';
import type { ChannelRow } from '../channels/tables.ts';
import type { Desk } from '../desk.ts';
import { receivePayloads } from './receive.ts';

type Check = (client: ChannelClient) => boolean | undefined;

/** A string, whole so that its content is skipped, or a number. */
const JSON_TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"?|-?\d[\d.eE+-]*/gs;

/** Checking a stranger's body costs by its size, so each part this long counts as a call. */
const BYTES_PER_CALL = 16 * 1024;

/** Meta has written ids as numbers, and Instagram's have more digits than one holds. */
function parseWithExactIds(bytes: Buffer): unknown {
  // The plain reading refuses what is too much to go through token by token.
  const [body, text] = [parseJson(bytes), bytes.toString()];
  if (!/[:,[]\s*[1-9]\d{15}/.test(text)) return body;
  const quoted = (token: string) => (/^[1-9]\d{15,}$/.test(token) ? `"${token}"` : token);
  return JSON.parse(text.replace(JSON_TOKEN, quoted));
}

/** One Meta app has one callback address, so every company's channels are called at this one. */
export function metaRoutes(desk: Desk) {
  const providers = Object.values(desk.providers).filter((provider) => provider.meta);
  // A call that names no channel of ours is tried against every channel's secret.
  const strangers = desk.rates.quick('meta.strangers', 600, MINUTE);

  const channelsWhere = (condition: Sql) =>
    desk.db.all<ChannelRow>(sql`
      select * from channels where status <> 'archived' and not is_demo and ${condition} order by id`);

  const claims = new Batches<Sql, ChannelRow[]>(Infinity, async (same) => {
    const claimants = await channelsWhere(same[0]);
    return same.map(() => claimants);
  });

  function passes(channel: ChannelRow, check: Check): boolean {
    try {
      return check(openClient(desk, channel)) === true;
    } catch (error) {
      if (error instanceof ChannelDown) return false;
      throw error;
    }
  }

  async function requireAnyChannel(address: string, check: Check, cause: string, calls = 1) {
    await strangers.spend(subscriberOf(address), calls);
    const all = await channelsWhere(
      isIn(
        sql`type`,
        providers.map(({ type }) => type),
      ),
    );
    if (!all.some((channel) => passes(channel, check)))
      throw new Refusal('ERR_NO_PERMISSION', undefined, cause);
  }

  /** An account is its holder's, or else theirs whose token once worked for it. Failing both, the signature decides. */
  async function claimantsOf(
    type: string,
    { accountId, businessId }: MetaAccount,
  ): Promise<ChannelRow[]> {
    if (accountId === null)
      return channelsWhere(sql`type = ${type} and meta_business_id = ${businessId}`);
    const claimants = await claims.add(
      sql`type = ${type} and meta_account_id = ${accountId}`,
      `${type} ${accountId}`,
    );
    const holder = claimants.find((channel) => channel.is_holding_account);
    const proven = claimants.filter((channel) => channel.account_id === accountId);
    return holder ? [holder] : proven.length > 0 ? proven : claimants;
  }

  return [
    route(verifyMetaWebhook, async ({ query, address, h }) => {
      const check: Check = (client) =>
        query['hub.mode'] === 'subscribe' &&
        client.verifyHandshake?.(query['hub.verify_token'] ?? '');
      await requireAnyChannel(address, check, 'no channel has this verify token');
      return h.response(query['hub.challenge'] ?? '').type('text/plain');
    }),

    route(receiveMetaWebhook, async ({ request, address }) => {
      const bytes = await readBytes(request.payload as Readable, limits.metaWebhookBytes);
      const body = parseWithExactIds(bytes);
      const isSigned: Check = (client) => client.verifySignature?.(bytes, request.headers);
      const unsigned = "the body is not signed with the channel's app secret";
      const requireSigned = () =>
        requireAnyChannel(address, isSigned, unsigned, Math.ceil(bytes.length / BYTES_PER_CALL));

      const batches = new Map<
        string,
        { type: string; account: MetaAccount; payloads: unknown[] }
      >();
      for (const { type, meta } of providers) {
        for (const { payload, ...account } of meta?.itemsOf(body) ?? []) {
          const key = `${type} ${account.accountId ?? `business ${account.businessId}`}`;
          const batch = batches.get(key) ?? { type, account, payloads: [] };
          batch.payloads.push(payload);
          batches.set(key, batch);
        }
      }
      if (batches.size > limits.idsPerList) await requireSigned();

      let [isOurs, isRefused] = [false, false];
      for (const { type, account, payloads } of batches.values()) {
        const claimants = await claimantsOf(type, account);
        const signed = claimants.filter((channel) => passes(channel, isSigned));
        isOurs ||= claimants.length > 0;
        // News about a whole business, such as its templates, concerns each of its channels.
        const takers = account.accountId === null || signed.length === 1 ? signed : [];
        isRefused ||= claimants.length > 0 && takers.length === 0;
        for (const channel of takers) await receivePayloads(desk, channel, payloads);
      }
      // Meta then sends the body again, so a mistyped secret can be mended without losing anything.
      if (isRefused) throw new Refusal('ERR_NO_PERMISSION', undefined, unsigned);
      if (!isOurs) await requireSigned();
      return {};
    }),
  ];
}
