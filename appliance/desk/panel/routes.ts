import { listUsers } from '../../accounts/users/queries.ts';
import { userQueues } from '../../accounts/users/tables.ts';
import { getPanel, type PanelCell } from '../../contract/panel.ts';
import { sql } from '../../platform/db/sql.ts';
import { route } from '../../platform/http/route.ts';
import type { Desk } from '../desk.ts';
import { countsFor } from '../tickets/counts.ts';
import { visibleTo } from '../tickets/visibility.ts';

export const panelRoutes = ({ db }: Desk) => [
  route(getPanel, async ({ actor }) => {
    const amount = (status: string) => sql`sum(case when status = ${status} then total else 0 end)`;
    const [rows, everyone, memberships] = await Promise.all([
      db.all<{ queue_id: number; user_id: number; open: number; pending: number }>(sql`
        select queue_id, user_id, ${amount('open')} as open, ${amount('pending')} as pending from ${countsFor(actor)} t
        where ${visibleTo(actor)} and status <> 'closed' and total > 0 group by queue_id, user_id order by queue_id, user_id`),
      listUsers(db, actor.tenantId),
      db.table(userQueues, actor.tenantId),
    ]);
    const cells = rows.map(({ queue_id, user_id, open, pending }): PanelCell => ({
      queueId: queue_id || null,
      userId: user_id || null,
      open,
      pending,
    }));
    const users = everyone
      .filter(({ is_active }) => is_active)
      .map((user) => ({
        id: user.id,
        name: user.name,
        queueIds: memberships
          .filter(({ user_id }) => user_id === user.id)
          .map(({ queue_id }) => queue_id),
        isOnline: user.is_online,
        isPaused: user.is_paused,
        maxOpenTickets: user.max_open_tickets,
      }))
      .filter(
        ({ id, queueIds }) =>
          actor.permissions.has('tickets.all') ||
          queueIds.some((queueId) => actor.queueIds.includes(queueId)) ||
          cells.some(({ userId }) => userId === id),
      );
    return { cells, users };
  }),
];
