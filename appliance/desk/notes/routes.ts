import { audit, authorOf } from '../../accounts/audit/audit.ts';
import { listUsers } from '../../accounts/users/queries.ts';
import { Refusal } from '../../contract/errors.ts';
import { done } from '../../contract/fields.ts';
import * as api from '../../contract/notes.ts';
import type { Actor } from '../../platform/actor.ts';
import { sql } from '../../platform/db/sql.ts';
import { route } from '../../platform/http/route.ts';
import type { Desk } from '../desk.ts';
import { requireAbility } from '../tickets/abilities.ts';
import { accessTicket } from '../tickets/access.ts';
import { addNote, deleteNote, isReaderOf, readMentions } from './actions.ts';
import { notesOf, notesWhere, presentMention, presentNote } from './present.ts';

const MOST_MENTIONS = 50;

export function noteRoutes({ db, config }: Desk) {
  async function readTicket(actor: Actor, id: number) {
    const ticket = await accessTicket(db, actor, id);
    requireAbility(actor, ticket, 'read');
    return ticket;
  }

  return [
    route(api.listNotes, async ({ actor, params }) => ({
      notes: await notesOf(db, actor, await readTicket(actor, params.id)),
    })),

    route(api.listMentionable, async ({ actor, params }) => {
      const ticket = await readTicket(actor, params.id);
      const users = [];
      for (const { id, name } of await listUsers(db, actor.tenantId))
        if (id !== actor.userId && (await isReaderOf(db, config, ticket, id)))
          users.push({ id, name });
      return { users };
    }),

    route(api.createNote, async ({ actor, params, body }) => {
      const { id } = await db.write((tx) => addNote(tx, config, actor, params.id, body));
      const [note] = await notesWhere(db, actor.tenantId, sql`n.id = ${id}`, 1);
      if (!note) throw new Refusal('ERR_NO_NOTE_FOUND');
      return presentNote(actor, note);
    }),

    route(api.deleteNote, async (call) => {
      const { actor, params } = call;
      await db.write(async (tx) => {
        const ticketId = await deleteNote(tx, actor, params.id);
        await audit(tx, authorOf(call), 'note.deleted', ticketId);
      });
      return done;
    }),

    route(api.listMentions, async ({ actor }) => {
      const mentioning = sql`n.id in (select note_id from mentions where user_id = ${actor.userId})`;
      const found = await notesWhere(db, actor.tenantId, mentioning, MOST_MENTIONS);
      return { mentions: found.flatMap((note) => presentMention(actor, note) ?? []) };
    }),

    route(api.readMentions, async ({ actor, body }) => {
      await db.write((tx) => readMentions(tx, actor, body.ticketId));
      return done;
    }),
  ];
}
