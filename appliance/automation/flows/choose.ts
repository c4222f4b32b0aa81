import { phoneKey } from '../../desk/contacts/phones.ts';
import { sql } from '../../platform/db/sql.ts';
import type { Chooser } from '../bots/bot.ts';
import { isKeyword } from '../bots/keywords.ts';
import { bestKeyword } from './keywords.ts';
import type { KeywordRow } from './tables.ts';

interface Candidate extends Pick<KeywordRow, 'keyword' | 'is_exact' | 'channel_id'> {
  id: number;
  /** For a test, `keyword` holds the number. */
  way: 'test' | 'keyword' | 'default';
}

/** In turn: the flow that the number is testing, a keyword's flow, and the channel's own. */
export const chooseFlow: Chooser = async (tx, { ticket, message, isFirst }) => {
  const { tenant_id, channel_id } = ticket;
  const candidates = await tx.setUp<Candidate>(sql`
    select f.id, 'keyword' as way, k.keyword, k.is_exact, k.channel_id
    from keywords k join flows f on f.id = k.flow_id and f.is_active and f.version is not null
    where k.tenant_id = ${tenant_id} and k.is_active and (k.channel_id is null or k.channel_id = ${channel_id})
    union all
    select f.id, 'default', '', false, null
    from channel_flows c join flows f on f.id = c.flow_id and f.is_active and f.version is not null
    where c.channel_id = ${channel_id}
    union all
    select id, 'test', test_number, false, null
    from flows where tenant_id = ${tenant_id} and test_number is not null`);
  const by = (wanted: Candidate['way']) => candidates.filter(({ way }) => way === wanted);

  // Once a bot has spoken, the word may be part of an answer to it, or be meant for a person.
  const standsAlone = ({ keyword }: Candidate) => isKeyword(message.body, keyword);
  let named = bestKeyword(by('keyword'), message.body);
  if (named && !isFirst && !standsAlone(named)) {
    const hadBot = await tx.first(
      sql`select 1 from ticket_activities where ticket_id = ${ticket.id} and type = 'bot-started' limit 1`,
    );
    if (hadBot) named = by('keyword').find(standsAlone);
  }
  const contact =
    isFirst && by('test').length > 0
      ? await tx.first<{ number: string | null }>(
          sql`select number from contacts where id = ${ticket.contact_id}`,
        )
      : undefined;
  const tested = by('test').find(
    ({ keyword }) => contact?.number && phoneKey(contact.number) === keyword,
  );
  const flow = isFirst ? (tested ?? named ?? by('default')[0]) : named;
  return flow ? { kind: 'flow', id: flow.id } : null;
};
