import { isExactly } from '../../contract/flow-words.ts';
import type { MessageRow } from '../../desk/messages/tables.ts';
import { SECOND } from '../../platform/clock.ts';
import { fromJson } from '../../platform/db/json.ts';
import type { Reader } from '../../platform/db/reader.ts';
import { sql } from '../../platform/db/sql.ts';
import type { ApiSendingRow } from './tables.ts';

/** The message that was quoted, or else the API's last, unless a person has written since. */
function sendingAnswered(db: Reader, { id, conversation_id, extras }: MessageRow) {
  const quotedId = fromJson(extras)?.quoted?.id;
  return db.first<Pick<ApiSendingRow, 'choices'>>(
    quotedId
      ? sql`select choices from api_sendings where message_id = ${quotedId}`
      : sql`
        select choices from api_sendings s
        where id = (select max(id) from api_sendings where conversation_id = ${conversation_id} and message_id < ${id})
          and not exists (
            select 1 from messages m where m.conversation_id = s.conversation_id and m.sent_at >= s.created_at - ${SECOND}
              and m.id > s.message_id and m.origin in ('agent', 'phone'))`,
  );
}

/** The caller's id for what a customer tapped, or named by its title or its number in a menu. Null if that is in doubt. */
export async function buttonIdOf(db: Reader, message: MessageRow): Promise<string | null> {
  if (message.is_from_me || message.kind !== 'text') return null;
  const choices = fromJson((await sendingAnswered(db, message))?.choices ?? null) ?? [];
  const { body } = message;
  const named = choices.filter(({ title }) => isExactly(body, title));
  if (named.length === 1) return named[0]?.id ?? null;
  // A carousel's cards often have the same button, and then only its position tells them apart.
  const position = named.length > 1 ? fromJson(message.extras)?.tapped : Number(body) - 1;
  return choices[position ?? -1]?.id ?? null;
}
