import { audit, authorOf } from '../../accounts/audit/audit.ts';
import * as api from '../../contract/contact-work.ts';
import { Refusal } from '../../contract/errors.ts';
import { done } from '../../contract/fields.ts';
import { route } from '../../platform/http/route.ts';
import { sendDownload } from '../../platform/http/send-file.ts';
import { lockContact } from '../contacts/actions.ts';
import { announceContact } from '../contacts/events.ts';
import { accessContact } from '../contacts/queries.ts';
import type { Desk } from '../desk.ts';
import { deleteContacts } from './deletion.ts';
import { erasePerson } from './erasure.ts';
import { personalTables } from './holdings.ts';

export const privacyRoutes = (desk: Desk) => [
  route(api.deleteContact, async (call) => {
    const { actor, params } = call;
    const tables = await personalTables(desk);
    await desk.db.write(async (tx) => {
      await accessContact(tx, actor, params.id);
      const contact = await lockContact(tx, actor.tenantId, params.id);
      if ((await deleteContacts(tx, tables, actor.tenantId, [contact.id])).length === 0)
        throw new Refusal('ERR_CONTACT_TICKETS_REGISTERED');
      announceContact(tx, contact, contact.wallet_user_id);
      await audit(tx, authorOf(call), 'contact.deleted', contact.id);
    });
    return done;
  }),

  route(
    api.getPersonalData,
    async (call) => {
      const contact = await accessContact(desk.db, call.actor, call.params.id);
      await desk.db.write((tx) => audit(tx, authorOf(call), 'contact.exported', contact.id));
      const { archiveOf } = await import('./archive.ts');
      return sendDownload(
        call.h,
        `contato-${contact.id}.zip`,
        api.getPersonalData.reply,
        await archiveOf(desk, contact),
      );
    },
    { acceptsCookie: true },
  ),

  route(api.eraseContact, async (call) => {
    await erasePerson(desk, authorOf(call), call.params.id);
    return done;
  }),
];
