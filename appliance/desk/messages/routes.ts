import { audit, authorOf } from '../../accounts/audit/audit.ts';
import { Refusal } from '../../contract/errors.ts';
import { getMedia } from '../../contract/files.ts';
import * as api from '../../contract/messages.ts';
import * as searchApi from '../../contract/search.ts';
import type { Actor } from '../../platform/actor.ts';
import { iso } from '../../platform/clock.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { fileOf } from '../../platform/files/attachment.ts';
import { route } from '../../platform/http/route.ts';
import { sendFile } from '../../platform/http/send-file.ts';
import { capabilitiesOf } from '../channels/capabilities.ts';
import { findChannel } from '../channels/queries.ts';
import type { Change } from '../delivery/tables.ts';
import type { Desk } from '../desk.ts';
import { savedQuickMessages } from '../snippets/quick-messages.ts';
import { requireAbility } from '../tickets/abilities.ts';
import { accessTicket } from '../tickets/access.ts';
import { unreadOf } from '../tickets/list.ts';
import { markRead } from '../tickets/reading.ts';
import { picturesOf } from './cards.ts';
import { confirmMessage, requestChange, retryMessage } from './changes.ts';
import { replyToComment } from './comments.ts';
import { forwardMessages } from './forward.ts';
import { presentMessage, presentWithTicket, ticketLabelOf } from './present.ts';
import { accessMessage, messagesOfTicket } from './queries.ts';
import { replyToTicket } from './reply.ts';
import { searchMessages } from './search.ts';
import type { MessageRow } from './tables.ts';
import { windowOf } from './window.ts';

export function messageRoutes(desk: Desk) {
  const { db, providers } = desk;
  const act = async (actor: Actor, action: (tx: Tx) => Promise<MessageRow>) =>
    presentWithTicket(db, actor, await db.write(action));
  const ask = (actor: Actor, id: number, change: Change) =>
    act(actor, (tx) => requestChange(tx, providers, actor, id, change));

  return [
    route(api.listMessages, async ({ actor, params, query }) => {
      const ticket = await accessTicket(db, actor, params.ticketId);
      requireAbility(actor, ticket, 'read');
      const { rows, ...page } = await messagesOfTicket(db, actor, ticket, query);
      const isNewest = !query.cursor && !query.around && !query.after && query.pageNumber === 1;
      if (isNewest) await markRead(desk, actor, ticket);
      const messages = rows.map((message) => presentMessage(actor, message, ticket));
      const waiting = messages.filter((message) => message.status === 'pending');
      const isOffline =
        waiting.length > 0 &&
        (await findChannel(db, actor.tenantId, ticket.channel_id)).status !== 'connected';
      return { messages, messagesOffLine: isOffline ? waiting : [], ...page };
    }),

    route(api.sendMessage, async ({ actor, params, body, files }) => {
      const saved =
        body.quickMessageId &&
        fileOf(await savedQuickMessages.access(db, actor, body.quickMessageId));
      // Among the uploads, it too is removed again if the reply is refused.
      if (saved) files.unshift(await desk.files.copy(actor.tenantId, saved));
      const { messages, isRepeat } = await db.write((tx) =>
        replyToTicket(tx, providers, actor, params.ticketId, body, files),
      );
      if (isRepeat) await desk.files.discard(files);
      const ticket = messages[0] && (await ticketLabelOf(db, messages[0]));
      const [first, ...rest] = messages.map((message) => presentMessage(actor, message, ticket));
      if (!first) throw new Refusal('ERR_CREATING_MESSAGE');
      return { ...first, rest };
    }),

    route(api.forwardMessages, ({ actor, body }) => forwardMessages(desk, actor, body)),
    route(api.countMessages, async ({ actor }) => ({ count: await unreadOf(db, actor) })),
    route(searchApi.searchMessages, ({ actor, query }) => searchMessages(db, actor, query)),

    route(api.getWindow, async ({ actor, params }) => {
      const ticket = await accessTicket(db, actor, params.ticketId);
      const channel = await findChannel(db, actor.tenantId, ticket.channel_id);
      const { isOpen, closesAt } = await windowOf(
        db,
        ticket.conversation_id,
        capabilitiesOf(providers, channel),
        desk.clock.now(),
        'agent',
      );
      return { isOpen, closesAt: iso(closesAt) };
    }),

    route(api.replyToComment, ({ actor, params, body }) =>
      act(actor, (tx) => replyToComment(tx, providers, actor, params.messageId, body)),
    ),
    route(api.retryMessage, ({ actor, params }) =>
      act(actor, (tx) => retryMessage(tx, providers, actor, params.messageId)),
    ),
    route(api.confirmMessage, ({ actor, params }) =>
      act(actor, (tx) => confirmMessage(tx, actor, params.messageId)),
    ),
    route(api.editMessage, ({ actor, params, body }) =>
      ask(actor, params.messageId, { type: 'edit', ...body }),
    ),
    route(api.reactToMessage, ({ actor, params, body }) =>
      ask(actor, params.messageId, { type: 'react', ...body }),
    ),
    route(api.deleteMessage, (call) =>
      act(call.actor, async (tx) => {
        const message = await requestChange(tx, providers, call.actor, call.params.messageId, {
          type: 'delete',
        });
        await audit(tx, authorOf(call), 'message.deleted', message.ticket_id, {
          messageId: message.id,
        });
        return message;
      }),
    ),

    route(
      getMedia,
      async (call) => {
        const { message } = await accessMessage(db, call.actor, call.params.messageId);
        const { card } = call.query;
        if (message.file_state === 'failed') throw new Refusal('ERR_WAPP_DOWNLOAD_MEDIA');
        const file = card === undefined ? fileOf(message) : (await picturesOf(db, message))[card];
        if (!file) throw new Refusal('ERR_NO_FILE_FOUND');
        return sendFile(desk.files, call, file, call.query);
      },
      { acceptsCookie: true },
    ),
  ];
}
