import type { AiSettings } from '../../../contract/integrations.ts';
import type { MessageRow } from '../../../desk/messages/tables.ts';
import { fromJson } from '../../../platform/db/json.ts';
import type { Reader } from '../../../platform/db/reader.ts';
import { sql, type Sql } from '../../../platform/db/sql.ts';
import type { Account, Line } from '../../../providers/ai/port.ts';

const LINE_LENGTH = 4000;

export const accountOf = ({
  type,
  url,
  apiKey,
}: Pick<AiSettings, 'type' | 'url' | 'apiKey'>): Account<AiSettings['type']> => ({
  type,
  url,
  key: apiKey,
});

/** The model is told of a file, but not shown it. */
export function lineOf(message: MessageRow): Line {
  const { transcript, buttons = [] } = fromJson(message.extras) ?? {};
  const words =
    transcript ?? (message.kind === 'text' ? message.body : `[${message.kind}] ${message.body}`);
  return {
    role: message.is_from_me ? 'assistant' : 'user',
    content: [words.trim(), ...buttons.map((label, index) => `${index + 1}. ${label}`)]
      .join('\n')
      .slice(0, LINE_LENGTH)
      .toWellFormed(),
  };
}

/** The last of a ticket's messages, oldest first. */
export async function latestMessages(
  db: Reader,
  ticketId: number,
  most: number,
  where: Sql,
): Promise<MessageRow[]> {
  const rows = await db.all<MessageRow>(sql`
    select * from messages where ticket_id = ${ticketId} and deleted_at is null and kind <> 'notice' and ${where}
    order by sent_at desc, id desc limit ${most}`);
  return rows.reverse();
}

/** Models write Markdown, which a customer's app would show as stray marks. */
export const fromMarkdown = (text: string, hasMarkup = false) =>
  text
    .replace(/^#{1,6} +(.+)$/gm, (_line, title: string) => `**${title.replaceAll('*', '')}**`)
    .replace(/\*\*([^*\n]+)\*\*/g, hasMarkup ? '*$1*' : '$1')
    .replace(/\[([^[\]\n]+)\]\((https?:[^\s()]+)\)/g, (_link, label: string, url: string) =>
      label === url ? url : `${label}: ${url}`,
    );
