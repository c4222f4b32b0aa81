import { audit, authorOf } from '../../accounts/audit/audit.ts';
import * as api from '../../contract/contact-work.ts';
import type { Actor } from '../../platform/actor.ts';
import { route } from '../../platform/http/route.ts';
import { ownBoard } from '../crm/boards.ts';
import { placeAll } from '../crm/cards.ts';
import { lockOwnLane } from '../crm/lanes.ts';
import { cards } from '../crm/tables.ts';
import type { Desk } from '../desk.ts';
import { deleteContacts } from '../privacy/deletion.ts';
import { personalTables } from '../privacy/holdings.ts';
import { tagAll, untagAll } from '../tags/actions.ts';
import { announceLiveTickets } from './actions.ts';
import { inBulk } from './bulk.ts';
import type { ContactRow } from './tables.ts';
import { listWallets, transferAll } from './wallets.ts';

const idsOf = (some: ContactRow[]) => some.map(({ id }) => id);

export function bulkRoutes(desk: Desk) {
  const { db } = desk;

  async function audited(
    call: { actor: Actor; address: string },
    verb: 'deleted' | 'wallet-changed',
    subjectId: number | null,
    step: api.BulkStep,
  ) {
    if (step.done > 0)
      await db.write((tx) =>
        audit(tx, authorOf(call), `contacts.${verb}`, subjectId, { count: step.done }),
      );
    return step;
  }

  return [
    route(api.deleteContacts, async (call) => {
      const { actor, body } = call;
      const tables = await personalTables(desk);
      const step = await inBulk(
        db,
        actor,
        body,
        async (tx, some) => (await deleteContacts(tx, tables, actor.tenantId, idsOf(some))).length,
      );
      return audited(call, 'deleted', null, step);
    }),

    route(api.tagContacts, ({ actor, body }) =>
      inBulk(db, actor, body, async (tx, some) => {
        await announceLiveTickets(tx, actor.tenantId, idsOf(some));
        return (body.remove ? untagAll : tagAll)(tx, actor.tenantId, idsOf(some), body.tagId);
      }),
    ),

    route(api.listWallets, async ({ actor }) => ({
      wallets: await listWallets(db, actor.tenantId),
    })),

    route(api.transferContacts, async (call) => {
      const { actor, body } = call;
      const step = await inBulk(db, actor, body, async (tx, some) => {
        await transferAll(tx, actor.tenantId, idsOf(some), body.userId);
        return some.length;
      });
      return audited(call, 'wallet-changed', body.userId, step);
    }),

    route(api.laneContacts, ({ actor, body }) =>
      inBulk(db, actor, body, async (tx, some) => {
        if (body.laneId) return placeAll(tx, some, await lockOwnLane(tx, actor, body.laneId));
        await tx
          .table(cards, actor.tenantId)
          .where({ board: ownBoard(actor) })
          .whereIn('contact_id', idsOf(some))
          .delete();
        return some.length;
      }),
    ),
  ];
}
