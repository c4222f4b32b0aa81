import { audit, authorOf } from '../../accounts/audit/audit.ts';
import { requirePlan } from '../../accounts/plans/gate.ts';
import { tenantOf } from '../../accounts/tenants/tenants.ts';
import { Refusal } from '../../contract/errors.ts';
import { done } from '../../contract/fields.ts';
import * as api from '../../contract/lookups.ts';
import type { Actor } from '../../platform/actor.ts';
import { route } from '../../platform/http/route.ts';
import { channelOrDefault, findChannel } from '../channels/queries.ts';
import { askChannel } from '../channels/requests.ts';
import { numberAmong } from '../contacts/identities.ts';
import { parseTypedPhone } from '../contacts/phones.ts';
import { addressOf } from '../contacts/queries.ts';
import type { Desk } from '../desk.ts';
import { latestWithProviderId } from '../messages/provider-ids.ts';
import { requireAbility } from '../tickets/abilities.ts';
import { accessTicket } from '../tickets/access.ts';
import { syncAddressBook } from './address-book.ts';
import { findAccount } from './numbers.ts';
import { presentParticipants } from './participants.ts';

export function lookupRoutes(desk: Desk) {
  const { db } = desk;

  async function chatOf(actor: Actor, ticketId: number) {
    const ticket = await accessTicket(db, actor, ticketId);
    requireAbility(actor, ticket, 'read');
    const channel = await findChannel(db, actor.tenantId, ticket.channel_id);
    return { ticket, channel, address: await addressOf(db, ticket) };
  }

  return [
    route(api.checkNumber, async ({ actor, body }) => {
      const channel = await channelOrDefault(db, actor, body.whatsappId);
      const typed = parseTypedPhone(body.number, (await tenantOf(db, actor.tenantId)).country);
      const account = await findAccount(desk, channel, typed);
      return { exists: account !== null, number: (account && numberAmong([account])) ?? typed };
    }),

    route(api.syncContacts, async (call) => {
      const channel = await channelOrDefault(db, call.actor, call.body.whatsappId);
      const found = await syncAddressBook(desk, channel);
      await db.write((tx) =>
        audit(tx, authorOf(call), 'channel.contacts-synced', channel.id, { found }),
      );
      return { found };
    }),

    route(api.syncMessages, async ({ actor, params, body }) => {
      const { ticket, channel, address } = await chatOf(actor, params.ticketId);
      await requirePlan(db, actor.tenantId, 'import');
      const latest = await latestWithProviderId(db, ticket.conversation_id);
      await askChannel(
        desk,
        channel,
        'fetchHistory',
        { address, count: body.count, latest },
        'ERR_FETCH_WAPP_MSG',
      );
      return done;
    }),

    route(api.listParticipants, async ({ actor, body }) => {
      const { ticket, channel, address } = await chatOf(actor, body.ticketId);
      if (!ticket.is_group)
        throw new Refusal('ERR_INVALID_INPUT', { field: 'ticketId' }, 'the ticket is not a group');
      return {
        participants: await presentParticipants(
          db,
          actor,
          await askChannel(desk, channel, 'participants', address),
        ),
      };
    }),
  ];
}
