import { audit, authorOf } from '../../accounts/audit/audit.ts';
import { mergeContact } from '../../contract/contact-work.ts';
import * as api from '../../contract/contacts.ts';
import { Refusal } from '../../contract/errors.ts';
import { getContactPicture } from '../../contract/files.ts';
import type { Actor } from '../../platform/actor.ts';
import { pictureOf } from '../../platform/files/pictures.ts';
import { route } from '../../platform/http/route.ts';
import { sendFile } from '../../platform/http/send-file.ts';
import type { Desk } from '../desk.ts';
import { setTags } from '../tags/actions.ts';
import { lockContact, unlessErased } from './actions.ts';
import { allowedChanges, createContact, editContact } from './editing.ts';
import { listExtraNames } from './extra-fields.ts';
import { mergeByHand } from './merge.ts';
import { presentDetails } from './present.ts';
import { accessContact, listContacts } from './queries.ts';
import { setWallet } from './wallets.ts';

export function contactRoutes({ db, files }: Desk) {
  const show = async (actor: Actor, id: number) =>
    presentDetails(actor, await accessContact(db, actor, id));

  return [
    route(api.listContacts, async ({ actor, query }) => {
      const { rows, ...page } = await listContacts(db, actor, query);
      return { contacts: rows.map((contact) => presentDetails(actor, contact)), ...page };
    }),

    route(api.listExtraNames, async ({ actor }) => ({
      names: await listExtraNames(db, actor.tenantId),
    })),

    route(api.getContact, ({ actor, params }) => show(actor, params.id)),

    route(
      getContactPicture,
      async (call) => {
        const picture = pictureOf(await accessContact(db, call.actor, call.params.id));
        if (!picture) throw new Refusal('ERR_NO_FILE_FOUND');
        return sendFile(files, call, picture);
      },
      { acceptsCookie: true },
    ),

    route(api.createContact, async ({ actor, body }) =>
      show(
        actor,
        (await db.write((tx) => createContact(tx, actor.tenantId, allowedChanges(actor, body)))).id,
      ),
    ),

    route(api.updateContact, async (call) => {
      const { actor, params, body } = call;
      await db.write(async (tx) => {
        const before = await accessContact(tx, actor, params.id);
        const changes = allowedChanges(actor, body, before);
        const { wallet_user_id: userId } = await editContact(
          tx,
          actor.tenantId,
          before.id,
          changes,
        );
        if (userId !== before.wallet_user_id)
          await audit(tx, authorOf(call), 'contact.wallet-changed', before.id, { userId });
      });
      return show(actor, params.id);
    }),

    route(api.setContactTags, async ({ actor, params, body }) => {
      await db.write(async (tx) =>
        setTags(tx, unlessErased(await accessContact(tx, actor, params.id)), body.tagIds),
      );
      return show(actor, params.id);
    }),

    route(mergeContact, async (call) => {
      const { actor, params, body } = call;
      await db.write(async (tx) => {
        const kept = unlessErased(await lockContact(tx, actor.tenantId, params.id));
        const gone = unlessErased(await lockContact(tx, actor.tenantId, body.otherId));
        if (kept.id === gone.id || kept.is_group || gone.is_group)
          throw new Refusal('ERR_CONTACTS_NOT_MERGEABLE');
        await mergeByHand(tx, kept, gone);
        await audit(tx, authorOf(call), 'contact.merged', kept.id, { otherId: gone.id });
      });
      return show(actor, params.id);
    }),

    route(api.setWallet, async (call) => {
      const { actor, params, body } = call;
      await db.write(async (tx) => {
        await setWallet(tx, actor.tenantId, params.id, body.userId);
        await audit(tx, authorOf(call), 'contact.wallet-changed', params.id, body);
      });
      return show(actor, params.id);
    }),
  ];
}
