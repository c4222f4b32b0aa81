import { externalLimits } from '../../contract/api-configs.ts';
import { Refusal } from '../../contract/errors.ts';
import * as api from '../../contract/external.ts';
import { addContact } from '../../desk/contacts/actions.ts';
import { editContact } from '../../desk/contacts/editing.ts';
import { digitsOf } from '../../desk/contacts/identities.ts';
import type { Desk } from '../../desk/desk.ts';
import { findAccount } from '../../desk/lookups/numbers.ts';
import { pageOfMessages } from '../../desk/messages/queries.ts';
import { findTicket, lockTicket } from '../../desk/tickets/access.ts';
import { tickets, type TicketRow } from '../../desk/tickets/tables.ts';
import { sql } from '../../platform/db/sql.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { route } from '../../platform/http/route.ts';
import { lineOf } from '../budget/line.ts';
import { setFollowUp } from '../follow-ups/enrolment.ts';
import {
  contactIdOf,
  enter,
  findOwnTicket,
  ownTicket,
  readNumber,
  wayToNumber,
} from './addressing.ts';
import { numberOf } from './callbacks.ts';
import { admission, type Caller } from './caller.ts';
import { applyDetails, listMembers, moveCard, showContact } from './contacts.ts';
import { officialOutreach } from './official.ts';
import { Once, type ApiCall } from './once.ts';
import { ownLine, sendFor } from './send.ts';
import {
  giveToFlow,
  holdPlace,
  openTicket,
  placeTicket,
  presentMessage,
  presentTicket,
  transferToQueue,
} from './tickets.ts';

interface Gate {
  admit: ReturnType<typeof admission>;
}

/** Gives the id of what the action touched, or of what it touched before under the same key. */
const writeOnce = ({ db }: Desk, call: ApiCall, action: (tx: Tx) => Promise<number>) =>
  db.write((tx) => new Once<number>(call).run(tx, () => action(tx)));

const messageRoutes = (desk: Desk, gate: Gate) => [
  route(
    api.send,
    (call) =>
      sendFor(desk, call, async (media) => {
        const { body = '', mediaUrl, mediaMessage } = call.body;
        if (mediaUrl) await media.fetch(mediaUrl);
        if (mediaMessage) await media.decode(mediaMessage);
        return { body, files: [...call.files, ...media.gathered] };
      }),
    gate,
  ),
  route(
    api.sendLocation,
    (call) => {
      const { latitude, longitude, name, address } = call.body.contents;
      const location = {
        latitude,
        longitude,
        name: [name, address].filter(Boolean).join(', ') || null,
      };
      return sendFor(desk, call, () => ({ kind: 'location', extras: { location } }));
    },
    gate,
  ),
  route(
    api.sendContact,
    (call) => {
      const { displayName, telephone } = call.body.contents;
      const card = { name: displayName, number: readNumber(call.admitted, telephone) };
      return sendFor(desk, call, () => ({ kind: 'contact', extras: { card } }));
    },
    gate,
  ),
  route(
    api.sendOfficial,
    (call) =>
      sendFor(desk, call, (media, line) =>
        officialOutreach(desk.db, line, media, call.body.contents),
      ),
    gate,
  ),
];

function contactRoutes(desk: Desk, gate: Gate) {
  const { db } = desk;
  async function change<Body extends api.Whom>(
    call: ApiCall<Body>,
    action: (tx: Tx, id: number, caller: Caller, body: Body) => Promise<unknown>,
  ) {
    const { admitted, body } = call;
    const changed = await writeOnce(desk, call, async (tx) => {
      const id = await contactIdOf(tx, admitted, body);
      await action(tx, id, admitted, body);
      return id;
    });
    return showContact(db, admitted, changed);
  }

  return [
    route(
      api.createContact,
      async (call) => {
        const { admitted, body } = call;
        const number = readNumber(admitted, body.number);
        const created = await writeOnce(desk, call, async (tx) => {
          const blank = { name: body.name, number: null, email: null, is_group: false };
          const { id } = await addContact(tx, admitted.tenantId, blank);
          return applyDetails(tx, admitted, id, { ...body, number });
        });
        return showContact(db, admitted, created);
      },
      gate,
    ),
    route(
      api.updateContact,
      (call) =>
        change(call, (tx, id, caller, { number, ...body }) =>
          applyDetails(tx, caller, id, {
            ...body,
            number: body.contactId && number ? readNumber(caller, number) : undefined,
          }),
        ),
      gate,
    ),
    route(
      api.showContact,
      async ({ admitted, body }) =>
        showContact(db, admitted, await contactIdOf(db, admitted, body)),
      gate,
    ),
    route(
      api.updateTags,
      (call) =>
        change(call, (tx, id, { tenantId }, { tags }) =>
          editContact(tx, tenantId, id, { tagIds: tags }),
        ),
      gate,
    ),
    route(
      api.updateLane,
      (call) => change(call, (tx, id, caller, { crm }) => moveCard(tx, caller, id, crm)),
      gate,
    ),
    route(
      api.updateFollowUp,
      (call) =>
        change(call, async (tx, id, { tenantId }, { followup }) => {
          const refusal = await setFollowUp(tx, tenantId, id, followup);
          if (refusal) throw refusal;
        }),
      gate,
    ),
    ...(['tag', 'crm', 'followup', 'wallet'] as const).map((group) =>
      route(
        api.contactLists[group],
        ({ admitted, params, query }) =>
          listMembers(db, admitted, group, params.groupId, query.after),
        gate,
      ),
    ),
  ];
}

function ticketRoutes(desk: Desk, gate: Gate) {
  const { db, files } = desk;
  const show = async ({ tenantId }: Caller, id: number) =>
    presentTicket(await findTicket(db, tenantId, id));

  async function change(
    call: ApiCall<{ ticketId: number }>,
    action: (tx: Tx, ticket: TicketRow) => Promise<TicketRow>,
  ) {
    const { admitted, body } = call;
    const id = await writeOnce(desk, call, async (tx) => {
      const ticket = ownTicket(admitted, await lockTicket(tx, admitted.tenantId, body.ticketId));
      return (await action(tx, ticket)).id;
    });
    return show(admitted, id);
  }

  async function ticketsOf({ admitted, body }: ApiCall<api.Whom>, limit: number) {
    const contact_id = await contactIdOf(db, admitted, body);
    const rows = await db
      .table(tickets, admitted.tenantId)
      .where({ contact_id, channel_id: admitted.config.channel_id })
      .orderBy('id', 'desc')
      .limit(limit);
    return rows.map(presentTicket);
  }

  return [
    route(
      api.createTicket,
      async (call) => {
        const { admitted, body } = call;
        // Asking WhatsApp about a number has its price, so the request is checked first.
        await db.write((tx) => holdPlace(tx, admitted.tenantId, body));
        const line = await ownLine(desk, admitted);
        const way = await wayToNumber(desk, admitted, line, body.number);
        const open = async (tx: Tx) => (await openTicket(tx, await enter(tx, line, way), body)).id;
        return show(admitted, await writeOnce(desk, call, open));
      },
      gate,
    ),
    route(
      api.showTicket,
      async (call) => {
        const [latest] = await ticketsOf(call, 1);
        if (!latest) throw new Refusal('ERR_NO_TICKET_FOUND');
        return latest;
      },
      gate,
    ),
    route(
      api.showAllTickets,
      async (call) => {
        const size = externalLimits.perPage;
        const found = await ticketsOf(call, size + 1);
        return { tickets: found.slice(0, size), hasMore: found.length > size };
      },
      gate,
    ),
    route(
      api.updateTicket,
      (call) => change(call, (tx, ticket) => placeTicket(tx, ticket, call.body)),
      gate,
    ),
    route(
      api.updateQueue,
      (call) => change(call, (tx, ticket) => transferToQueue(tx, ticket, call.body.queueId)),
      gate,
    ),
    route(
      api.updateChatbot,
      (call) => change(call, (tx, ticket) => giveToFlow(tx, ticket, call.body.chatbotId)),
      gate,
    ),
    route(
      api.listMessages,
      async ({ admitted, params, query }) => {
        const ticket = await findOwnTicket(db, admitted, params.ticketId);
        const where = sql`ticket_id = ${ticket.id}`;
        const { rows, ...page } = await pageOfMessages(db, where, query, externalLimits.perPage);
        const messages = rows.map((message) => presentMessage(files, message));
        return { ...page, ticket: presentTicket(ticket), messages };
      },
      gate,
    ),
  ];
}

const channelRoutes = (desk: Desk, gate: Gate) => [
  route(
    api.checkNumber,
    async ({ admitted, body }) => {
      const { channel } = await ownLine(desk, admitted);
      const account = await findAccount(desk, channel, readNumber(admitted, body.number));
      return { exists: account !== null, number: account && digitsOf(account.address) };
    },
    gate,
  ),
  route(
    api.channelStatus,
    async ({ admitted }) => {
      const { channel } = await lineOf(desk.db, desk.providers, admitted.config.channel_id);
      const { id, name, type, status } = channel;
      return { id, name, type, status, number: numberOf(channel) };
    },
    gate,
  ),
];

export function externalRoutes(desk: Desk) {
  const gate = { admit: admission(desk) };
  return [messageRoutes, contactRoutes, ticketRoutes, channelRoutes].flatMap((routes) =>
    routes(desk, gate),
  );
}
