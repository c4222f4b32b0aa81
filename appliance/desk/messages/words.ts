import { fromJson } from '../../platform/db/json.ts';
import { indexWords, wordsOf } from '../../platform/db/text-index.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { messageSearch, type MessageRow } from './tables.ts';

type Indexed = Pick<MessageRow, 'id' | 'tenant_id' | 'body'> & Partial<MessageRow>;

/** What a message is found by. Automatic ones would bury what people wrote. */
export function searchTextOf({
  body,
  kind,
  file_name,
  deleted_at,
  origin,
  rule,
  extras,
}: Indexed): string {
  const isAutomatic = origin === 'bulk' || (origin === 'bot' && rule !== 'schedule');
  if (deleted_at || isAutomatic || kind === 'notice') return '';
  if (kind === 'voice' || kind === 'audio')
    return `${body} ${fromJson(extras ?? null)?.transcript ?? ''}`.trim();
  return kind === 'document' ? `${body} ${file_name ?? ''}` : body;
}

export const indexMessages = (tx: Tx, messages: readonly Indexed[]) =>
  indexWords(
    tx,
    messageSearch,
    messages.map((message) => ({
      id: message.id,
      tenant_id: message.tenant_id,
      words: wordsOf(searchTextOf(message)),
    })),
  );
