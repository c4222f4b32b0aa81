import { rightsOf } from '../../accounts/access/actors.ts';
import { findUser } from '../../accounts/users/queries.ts';
import { Refusal } from '../../contract/errors.ts';
import type { NewNote } from '../../contract/notes.ts';
import type { Actor } from '../../platform/actor.ts';
import type { Config } from '../../platform/config.ts';
import type { Reader } from '../../platform/db/reader.ts';
import { allOf, sql } from '../../platform/db/sql.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { announceList } from '../lists.ts';
import { requireAbility } from '../tickets/abilities.ts';
import { accessTicket, lockVisibleTicket } from '../tickets/access.ts';
import type { TicketRow } from '../tickets/tables.ts';
import { canRead } from '../tickets/visibility.ts';
import { noteAdded, noteRemoved } from './events.ts';
import { canDelete, notesWhere, readsNote } from './present.ts';
import { mentions, notes, type NoteRow } from './tables.ts';

export async function isReaderOf(
  db: Reader,
  config: Config,
  ticket: TicketRow,
  userId: number,
): Promise<boolean> {
  const rights = await rightsOf(db, config, ticket.tenant_id, userId);
  return rights !== null && canRead(rights, ticket);
}

/** Whoever reads a ticket may add to its notes. The same `clientId` again gives the same note. */
export async function addNote(
  tx: Tx,
  config: Config,
  actor: Actor,
  ticketId: number,
  { body, mentionIds, clientId }: NewNote,
): Promise<NoteRow> {
  const ticket = await lockVisibleTicket(tx, actor, ticketId);
  requireAbility(actor, ticket, 'read');
  const { tenant_id } = ticket;
  const own = {
    user_id: actor.userId,
    ticket_id: ticket.id,
    client_id: clientId ? `${ticket.id}:${clientId}` : null,
  };
  const earlier = clientId && (await tx.table(notes, tenant_id).where(own).first());
  if (earlier) return earlier;

  const note = await tx.insert(notes, { ...own, tenant_id, body, created_at: tx.now });
  for (const id of new Set(mentionIds)) {
    const { name } = await findUser(tx, tenant_id, id);
    if (!(await isReaderOf(tx, config, ticket, id)))
      throw new Refusal('ERR_MENTION_UNSEEN', { field: 'mentionIds', name }, name);
    await tx.insertAll(mentions, [
      { tenant_id, note_id: note.id, user_id: id, is_read: id === actor.userId },
    ]);
  }
  tx.record(noteAdded, tenant_id, note.id);
  return note;
}

/** Gives its ticket's id. */
export async function deleteNote(tx: Tx, actor: Actor, id: number): Promise<number> {
  const [note] = await notesWhere(tx, actor.tenantId, sql`n.id = ${id}`, 1);
  if (!note || !readsNote(actor, note)) throw new Refusal('ERR_NO_NOTE_FOUND');
  if (!canDelete(actor, note)) throw new Refusal('ERR_NO_PERMISSION');
  await tx.table(notes, actor.tenantId).where({ id }).delete();
  tx.record(noteRemoved, actor.tenantId, { noteId: id, ticketId: note.ticket_id });
  return note.ticket_id;
}

export async function readMentions(
  tx: Tx,
  actor: Actor,
  ticketId: number | undefined,
): Promise<void> {
  if (ticketId) await accessTicket(tx, actor, ticketId);
  const theirs = allOf(
    sql`user_id = ${actor.userId} and not is_read`,
    ticketId !== undefined && sql`note_id in (select id from notes where ticket_id = ${ticketId})`,
  );
  if (await tx.run(sql`update mentions set is_read = true where ${theirs}`))
    announceList(tx, actor.tenantId, 'mentions', actor.userId);
}
