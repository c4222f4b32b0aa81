import * as api from '../../contract/templates.ts';
import { route } from '../../platform/http/route.ts';
import { findChannel } from '../channels/queries.ts';
import type { Desk } from '../desk.ts';
import { presentWithTicket } from '../messages/present.ts';
import { replyWithTemplate } from './send.ts';
import { syncTemplates, templatesOf } from './templates.ts';

export function templateRoutes(desk: Desk) {
  const { db, providers } = desk;
  return [
    route(api.listTemplates, async ({ actor, params }) => ({
      templates: await templatesOf(db, await findChannel(db, actor.tenantId, params.id)),
    })),

    route(api.syncTemplates, async ({ actor, params }) => {
      const channel = await findChannel(db, actor.tenantId, params.id);
      await syncTemplates(desk, channel);
      return { templates: await templatesOf(db, channel) };
    }),

    route(api.sendTemplate, async ({ actor, params, body, files }) => {
      const { message, isRepeat } = await db.write((tx) =>
        replyWithTemplate(tx, providers, actor, params.ticketId, body, files[0]),
      );
      if (isRepeat) await desk.files.discard(files);
      return presentWithTicket(db, actor, message);
    }),
  ];
}
