import { audit, authorOf } from '../../accounts/audit/audit.ts';
import { done } from '../../contract/fields.ts';
import * as api from '../../contract/schedules.ts';
import { route } from '../../platform/http/route.ts';
import { capabilitiesOf } from '../channels/capabilities.ts';
import { conversationFor } from '../contacts/conversations.ts';
import { accessContact } from '../contacts/queries.ts';
import { wayTo } from '../contacts/reach.ts';
import type { Desk } from '../desk.ts';
import { requireSizes } from '../messages/compose.ts';
import { cancelSchedule, createSchedule, updateSchedule } from './actions.ts';
import { listSchedules, showSchedule } from './queries.ts';

export function scheduleRoutes(desk: Desk) {
  const { db } = desk;
  return [
    route(api.listSchedules, ({ actor, query }) => listSchedules(db, actor, query)),

    route(api.createSchedule, async ({ actor, body, files }) => {
      const contact = await accessContact(db, actor, body.contactId);
      const { channel, address } = await wayTo(desk, actor, contact, body.whatsappId);
      requireSizes(files, capabilitiesOf(desk.providers, channel));
      const id = await db.write(async (tx) =>
        createSchedule(
          tx,
          actor,
          await conversationFor(tx, channel, contact.id, address),
          body,
          files[0],
        ),
      );
      return showSchedule(db, actor, id);
    }),

    route(api.updateSchedule, async ({ actor, params, body }) => {
      await db.write((tx) => updateSchedule(tx, actor, params.id, body));
      return showSchedule(db, actor, params.id);
    }),

    route(api.deleteSchedule, async (call) => {
      const { actor, params, query } = call;
      await db.write(async (tx) => {
        await cancelSchedule(tx, actor, params.id, query.following);
        await audit(tx, authorOf(call), 'schedule.deleted', params.id);
      });
      return done;
    }),
  ];
}
