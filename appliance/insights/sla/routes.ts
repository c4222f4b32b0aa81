import { done } from '../../contract/fields.ts';
import * as api from '../../contract/sla.ts';
import { accessTicket } from '../../desk/tickets/access.ts';
import { route } from '../../platform/http/route.ts';
import type { Platform } from '../../platform/platform.ts';
import { listAlerts, readAlerts } from './alerts.ts';

export const slaRoutes = ({ db, clock }: Platform) => [
  route(api.listSlaAlerts, async ({ actor }) => ({
    alerts: await listAlerts(db, actor, clock.now()),
  })),

  route(api.readSlaAlerts, async ({ actor, body: { ticketId } }) => {
    if (ticketId) await accessTicket(db, actor, ticketId);
    await db.write((tx) => readAlerts(tx, actor, ticketId));
    return done;
  }),
];
