import type { Database } from '../../platform/db/database.ts';
import { fromJson, toJson } from '../../platform/db/json.ts';
import type { Reader } from '../../platform/db/reader.ts';
import { isIn, sql } from '../../platform/db/sql.ts';
import { inLots } from '../../platform/lots.ts';
import { digitsOf } from '../contacts/identities.ts';
import { phoneKey } from '../contacts/phones.ts';
import { contactIdentities, conversations, type ContactRow } from '../contacts/tables.ts';
import { changeMessage, lockMessage } from '../messages/store.ts';
import type { MessageRow } from '../messages/tables.ts';
import { emptyMessages, MESSAGES_AT_A_TIME, type AnyTable } from './holdings.ts';
import { redactorOf } from './mentions.ts';

/** What the person wrote in groups, a few hundred ids at a time. */
export async function groupMessagesOf(db: Reader, contactId: number): Promise<number[][]> {
  const rows = await db.all<{ id: number }>(sql`
    select distinct w.message_id as id from contact_identities i
    join group_writers w on w.tenant_id = i.tenant_id and w.kind = i.kind and w.key = i.key
    where i.contact_id = ${contactId} order by 1`);
  return inLots(
    rows.map(({ id }) => id),
    MESSAGES_AT_A_TIME,
  );
}

/** The messages of the company's groups that can tell of someone other than their writer. */
async function* tellingMessages(db: Reader, tenantId: number): AsyncGenerator<MessageRow> {
  const groups = await db.all<{ id: number }>(sql`
    select v.id from contacts c join conversations v on v.contact_id = c.id
    where c.tenant_id = ${tenantId} and c.is_group`);
  for (const group of groups) {
    for (let last: Pick<MessageRow, 'sent_at' | 'id'> | undefined = { sent_at: -1, id: 0 }; last;) {
      const some: MessageRow[] = await db.all<MessageRow>(sql`
        select * from messages where conversation_id = ${group.id} and (sent_at, id) > (${last.sent_at}, ${last.id})
        and (extras is not null or reactions is not null) order by sent_at, id limit ${MESSAGES_AT_A_TIME}`);
      yield* some;
      last = some.at(-1);
    }
  }
}

/** Takes the person out of others' messages: quotes of theirs, their reactions, and who joined or left. */
async function eraseEchoes(db: Database, person: ContactRow, written: Set<number>): Promise<void> {
  const keys = await db
    .table(contactIdentities, person.tenant_id)
    .where({ contact_id: person.id })
    .pluck('key');
  const isTheirs = (id: string | null) =>
    id !== null && (keys.includes(id) || keys.includes(phoneKey(digitsOf(id))));
  const redact = await redactorOf(db, person);

  function changesTo({ kind, body, extras, reactions }: MessageRow): Partial<MessageRow> {
    const [said, all] = [fromJson(extras), fromJson(reactions) ?? []];
    const others = all.filter(({ senderId }) => !isTheirs(senderId));
    const quoted = said?.quoted;
    return {
      // Some notices have no id of their own, and go by their words.
      ...(kind === 'notice' && redact(body) !== body && { body: redact(body), provider_id: null }),
      ...(others.length < all.length && { reactions: toJson(others) }),
      ...(quoted?.body &&
        written.has(quoted.id) && { extras: toJson({ ...said, quoted: { ...quoted, body: '' } }) }),
    };
  }

  for await (const found of tellingMessages(db, person.tenant_id)) {
    if (Object.keys(changesTo(found)).length === 0) continue;
    await db.write(async (tx) => {
      const message = await lockMessage(tx, found);
      await changeMessage(tx, message, changesTo(message));
    });
  }
}

/** It can be cut short and run again: who wrote a message is forgotten only with the message. */
export async function eraseFromGroups(db: Database, tables: AnyTable[], person: ContactRow) {
  const batches = await groupMessagesOf(db, person.id);
  await eraseEchoes(db, person, new Set(batches.flat()));
  for (const ids of batches) {
    const theirs = sql`from messages where ${isIn(sql`id`, ids)}`;
    await db.write(async (tx) => {
      await tx.lockAll(conversations, sql`id in (select conversation_id ${theirs})`);
      await emptyMessages(tx, tables, person.tenant_id, ids);
      await tx.run(sql`
        update tickets set last_message = ''
        where id in (select ticket_id ${theirs}) and ${isIn(sql`last_message_id`, ids)}`);
    });
  }
}
