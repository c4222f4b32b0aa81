import { audit, type Author } from '../../accounts/audit/audit.ts';
import { Refusal } from '../../contract/errors.ts';
import { flowLimits } from '../../contract/flow-graph.ts';
import type { Keyword, KeywordFields } from '../../contract/keywords.ts';
import { findChannel } from '../../desk/channels/queries.ts';
import { announceList } from '../../desk/lists.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { hasKeyword, isKeyword } from '../bots/keywords.ts';
import { requireFitForInstagram } from './instagram.ts';
import { lockFlow } from './queries.ts';
import { keywords, type KeywordRow } from './tables.ts';

/** Of those that match, a channel's own comes first, and then the longest. */
export const bestKeyword = <Row extends Pick<KeywordRow, 'keyword' | 'is_exact' | 'channel_id'>>(
  rows: Row[],
  text: string,
): Row | undefined =>
  rows
    .filter(({ keyword, is_exact }) => (is_exact ? isKeyword : hasKeyword)(text, keyword))
    .sort(
      (a, b) =>
        Number(a.channel_id === null) - Number(b.channel_id === null) ||
        b.keyword.length - a.keyword.length ||
        a.keyword.localeCompare(b.keyword),
    )[0];

export const presentKeyword = (row: KeywordRow): Keyword => ({
  id: row.id,
  keyword: row.keyword,
  isExact: row.is_exact,
  whatsappId: row.channel_id,
  chatFlowId: row.flow_id,
  publicReply: row.public_reply,
  privateReply: row.private_reply,
  isActive: row.is_active,
});

/** Without an `id`, it adds one. */
export async function saveKeyword(
  tx: Tx,
  author: Author,
  id: number | null,
  input: KeywordFields,
): Promise<KeywordRow> {
  const { tenantId } = author;
  const { keyword, whatsappId, chatFlowId } = input;
  await tx.lockName(`keywords ${tenantId}`);
  const all = await tx.table(keywords, tenantId);
  const before = all.find((row) => row.id === id);
  if (id && !before) throw new Refusal('ERR_NO_KEYWORD_FOUND');
  if (whatsappId) await findChannel(tx, tenantId, whatsappId);
  const flow = chatFlowId ? await lockFlow(tx, tenantId, chatFlowId, 'share') : undefined;
  if (!flow && !input.publicReply && !input.privateReply)
    throw new Refusal('ERR_KEYWORD_IDLE', { field: 'publicReply' });
  const isTwin = (row: KeywordRow) =>
    row !== before &&
    row.channel_id === whatsappId &&
    (row.flow_id === null) === (chatFlowId === null) &&
    isKeyword(row.keyword, keyword);
  if (all.some(isTwin)) throw new Refusal('ERR_KEYWORD_EXISTS', { field: 'keyword' });
  if (!before && all.length >= flowLimits.keywords)
    throw new Refusal('ERR_FLOW_LIMIT', { limit: flowLimits.keywords });

  const columns = {
    keyword,
    is_exact: input.isExact,
    channel_id: whatsappId,
    flow_id: chatFlowId,
    public_reply: chatFlowId ? '' : input.publicReply,
    private_reply: chatFlowId ? '' : input.privateReply,
    is_active: input.isActive,
  };
  const row = await (before
    ? tx.update(keywords, before, columns)
    : tx.insert(keywords, { ...columns, tenant_id: tenantId }));
  if (flow) await requireFitForInstagram(tx, flow, 'chatFlowId');
  await audit(tx, author, before ? 'keyword.changed' : 'keyword.created', row.id);
  announceList(tx, tenantId, 'keywords');
  return row;
}

export async function deleteKeyword(tx: Tx, author: Author, id: number): Promise<void> {
  await tx.lockName(`keywords ${author.tenantId}`);
  const found = await tx.table(keywords, author.tenantId).where({ id }).first();
  if (!found) throw new Refusal('ERR_NO_KEYWORD_FOUND');
  await tx.table(keywords, author.tenantId).where({ id }).delete();
  await audit(tx, author, 'keyword.deleted', id, { name: found.keyword });
  announceList(tx, author.tenantId, 'keywords');
}
