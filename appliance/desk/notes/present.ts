import type { Mention, Note } from '../../contract/notes.ts';
import type { Actor } from '../../platform/actor.ts';
import { iso } from '../../platform/clock.ts';
import type { Reader } from '../../platform/db/reader.ts';
import { isIn, sql, type Sql } from '../../platform/db/sql.ts';
import { shownName } from '../contacts/hidden-numbers.ts';
import { viewsOf, type TicketView } from '../tickets/present.ts';
import { canRead } from '../tickets/visibility.ts';
import type { MentionRow, NoteRow } from './tables.ts';

const MOST_NOTES = 500;

export interface NoteView extends NoteRow {
  username: string;
  mentioned: (MentionRow & { name: string })[];
  ticket: TicketView | undefined;
}

/** Newest first. `where` is a condition on `notes n`. */
export async function notesWhere(
  db: Reader,
  tenantId: number,
  where: Sql,
  limit: number,
): Promise<NoteView[]> {
  const rows = await db.all<NoteRow & { username: string }>(sql`
    select n.*, u.name as username from notes n join users u on u.id = n.user_id
    where n.tenant_id = ${tenantId} and ${where} order by n.id desc limit ${limit}`);
  if (rows.length === 0) return [];
  const mentioned = await db.all<MentionRow & { name: string }>(sql`
    select m.*, u.name from mentions m join users u on u.id = m.user_id where ${isIn(
      sql`m.note_id`,
      rows.map(({ id }) => id),
    )} order by m.user_id`);
  const tickets = await viewsOf(
    db,
    tenantId,
    rows.map(({ ticket_id }) => ticket_id),
  );
  return rows.map((row) => ({
    ...row,
    mentioned: mentioned.filter(({ note_id }) => note_id === row.id),
    ticket: tickets.find(({ id }) => id === row.ticket_id),
  }));
}

export const readsNote = (viewer: Actor, { ticket }: NoteView) =>
  ticket !== undefined && canRead(viewer, ticket);

export const canDelete = (viewer: Actor, note: NoteRow) =>
  note.user_id === viewer.userId || viewer.profile === 'admin';

export const presentNote = (viewer: Actor, note: NoteView): Note => ({
  id: note.id,
  ticketId: note.ticket_id,
  body: note.body,
  userId: note.user_id,
  username: note.username,
  mentions: note.mentioned.map(({ user_id, name }) => ({ id: user_id, name })),
  createdAt: iso(note.created_at),
  canDelete: canDelete(viewer, note),
});

/** Oldest first, for a viewer who may read the ticket. */
export async function notesOf(db: Reader, viewer: Actor, ticket: { id: number }): Promise<Note[]> {
  const found = await notesWhere(db, viewer.tenantId, sql`n.ticket_id = ${ticket.id}`, MOST_NOTES);
  return found.reverse().map((note) => presentNote(viewer, note));
}

/** Undefined unless it mentions the viewer, and they can still read its ticket. */
export function presentMention(viewer: Actor, note: NoteView): Mention | undefined {
  const own = note.mentioned.find(({ user_id }) => user_id === viewer.userId);
  if (!own || !note.ticket || !readsNote(viewer, note)) return undefined;
  const contactName = shownName(viewer, {
    name: note.ticket.contact_name,
    number: note.ticket.contact_number,
  });
  return { note: presentNote(viewer, note), contactName, isRead: own.is_read };
}
