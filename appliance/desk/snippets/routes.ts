import { audit, authorOf } from '../../accounts/audit/audit.ts';
import { Refusal } from '../../contract/errors.ts';
import * as farewellApi from '../../contract/farewells.ts';
import { done } from '../../contract/fields.ts';
import * as quickApi from '../../contract/quick-messages.ts';
import { fileOf } from '../../platform/files/attachment.ts';
import { route } from '../../platform/http/route.ts';
import { sendFile } from '../../platform/http/send-file.ts';
import type { Desk } from '../desk.ts';
import {
  createFarewell,
  deleteFarewell,
  presentFarewell,
  savedFarewells,
  updateFarewell,
} from './farewells.ts';
import {
  createQuickMessage,
  deleteQuickMessage,
  presentQuickMessage,
  savedQuickMessages,
  updateQuickMessage,
} from './quick-messages.ts';

export const farewellRoutes = ({ db }: Desk) => [
  route(farewellApi.listFarewells, async ({ actor }) => ({
    farewells: (await savedFarewells.list(db, actor)).map((row) => presentFarewell(actor, row)),
  })),
  route(farewellApi.createFarewell, async ({ actor, body }) =>
    presentFarewell(actor, await db.write((tx) => createFarewell(tx, actor, body))),
  ),
  route(farewellApi.updateFarewell, async ({ actor, params, body }) =>
    presentFarewell(actor, await db.write((tx) => updateFarewell(tx, actor, params.id, body))),
  ),
  route(farewellApi.deleteFarewell, async (call) => {
    const { actor, params } = call;
    await db.write(async (tx) => {
      const { name } = await savedFarewells.access(tx, actor, params.id);
      await deleteFarewell(tx, actor, params.id);
      await audit(tx, authorOf(call), 'farewell.deleted', params.id, { name });
    });
    return done;
  }),
];

export const quickMessageRoutes = ({ db, files: store }: Desk) => [
  route(quickApi.listQuickMessages, async ({ actor }) => ({
    quickMessages: (await savedQuickMessages.list(db, actor)).map((row) =>
      presentQuickMessage(actor, row),
    ),
  })),
  route(quickApi.createQuickMessage, async ({ actor, body, files }) =>
    presentQuickMessage(
      actor,
      await db.write((tx) => createQuickMessage(tx, actor, body, files[0])),
    ),
  ),
  route(quickApi.updateQuickMessage, async ({ actor, params, body, files }) =>
    presentQuickMessage(
      actor,
      await db.write((tx) => updateQuickMessage(tx, actor, params.id, body, files[0])),
    ),
  ),
  route(quickApi.deleteQuickMessage, async (call) => {
    const { actor, params } = call;
    await db.write(async (tx) => {
      const { name } = await savedQuickMessages.access(tx, actor, params.id);
      await deleteQuickMessage(tx, actor, params.id);
      await audit(tx, authorOf(call), 'quick-message.deleted', params.id, { name });
    });
    return done;
  }),
  route(
    quickApi.getQuickMessageFile,
    async (call) => {
      const file = fileOf(await savedQuickMessages.access(db, call.actor, call.params.id));
      if (!file) throw new Refusal('ERR_NO_FILE_FOUND');
      return sendFile(store, call, file);
    },
    { acceptsCookie: true },
  ),
];
