import { authorOf, type Author } from '../../accounts/audit/audit.ts';
import { Refusal } from '../../contract/errors.ts';
import { done } from '../../contract/fields.ts';
import * as api from '../../contract/follow-ups.ts';
import { accessContact } from '../../desk/contacts/queries.ts';
import type { Desk } from '../../desk/desk.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import type { StoredFile } from '../../platform/files/store.ts';
import { route } from '../../platform/http/route.ts';
import { audienceOf, inCommits } from '../budget/audience.ts';
import { enrol, leaveFollowUps, openTunnel, setFollowUp } from './enrolment.ts';
import { enrolmentOf, listLabels, listRows, listTunnels } from './queries.ts';
import { deleteTunnel, saveTunnel } from './tunnels.ts';

async function requireTunnel(tx: Tx, tenantId: number, id: number) {
  const tunnel = await openTunnel(tx, tenantId, id);
  if (tunnel instanceof Refusal) throw tunnel;
  return tunnel;
}

export function followUpRoutes({ db, providers }: Desk) {
  async function save(
    author: Author,
    draft: api.FollowUpDraft & { id?: number },
    files: StoredFile[],
  ) {
    const id = await db.write((tx) => saveTunnel(tx, providers, author, draft, files));
    const saved = (await listTunnels(db, author.tenantId)).find((tunnel) => tunnel.id === id);
    if (!saved) throw new Refusal('ERR_NO_FOLLOW_UP_FOUND');
    return saved;
  }

  return [
    route(api.listFollowUpLabels, async ({ actor }) => ({
      followUps: await listLabels(db, actor.tenantId),
    })),
    route(api.listFollowUps, async ({ actor }) => ({
      followUps: await listTunnels(db, actor.tenantId),
    })),
    route(api.listFollowUpRows, ({ actor, query }) => listRows(db, actor.tenantId, query)),

    route(api.createFollowUp, (call) => save(authorOf(call), call.body, call.files)),
    route(api.updateFollowUp, (call) =>
      save(authorOf(call), { ...call.body, ...call.params }, call.files),
    ),
    route(api.deleteFollowUp, async (call) => {
      await db.write((tx) => deleteTunnel(tx, authorOf(call), call.params.id));
      return done;
    }),

    route(api.getEnrolment, async ({ actor, params }) =>
      enrolmentOf(db, (await accessContact(db, actor, params.id)).id),
    ),

    route(api.setEnrolment, ({ actor, params, body }) =>
      db.write(async (tx) => {
        const { id } = await accessContact(tx, actor, params.id);
        const refusal = await setFollowUp(tx, actor.tenantId, id, body.followUpId);
        if (refusal) throw refusal;
        return enrolmentOf(tx, id);
      }),
    ),

    route(api.setEnrolments, async ({ actor, body }) => {
      const { tenantId } = actor;
      const { followUpId } = body;
      if (followUpId) await db.write((tx) => requireTunnel(tx, tenantId, followUpId));
      const chosen = await audienceOf(db, actor, body, {
        most: api.followUpLimits.contactsAtOnce,
        missing: 'ERR_NO_CONTACT_FOUND',
      });
      let changed = 0;
      for (const ids of inCommits(chosen))
        changed += await db.write(async (tx) =>
          followUpId
            ? enrol(tx, await requireTunnel(tx, tenantId, followUpId), ids)
            : leaveFollowUps(tx, tenantId, ids),
        );
      return { changed, skipped: chosen.length - changed };
    }),
  ];
}
