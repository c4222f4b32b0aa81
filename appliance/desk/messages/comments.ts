import type { CommentReply } from '../../contract/capabilities.ts';
import { Refusal } from '../../contract/errors.ts';
import type { Actor } from '../../platform/actor.ts';
import { DAY } from '../../platform/clock.ts';
import { fromJson, toJson } from '../../platform/db/json.ts';
import { sql } from '../../platform/db/sql.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { queueMessage } from '../delivery/outbox.ts';
import type { Providers } from '../desk.ts';
import { lockVisibleTicket } from '../tickets/access.ts';
import type { TicketRow } from '../tickets/tables.ts';
import { splitText } from './parts.ts';
import { accessMessage } from './queries.ts';
import { capabilitiesFor, readyToReply, sentBefore, sentBy } from './reply.ts';
import { placeOf, quoteOf } from './store.ts';
import type { MessageRow } from './tables.ts';

const PRIVATE_REPLY_WITHIN = 7 * DAY;

async function takesPrivateReply(tx: Tx, comment: MessageRow): Promise<boolean> {
  if (tx.now - comment.sent_at > PRIVATE_REPLY_WITHIN) return false;
  const later = await tx.all<Pick<MessageRow, 'extras'>>(sql`
    select extras from messages where conversation_id = ${comment.conversation_id}
      and sent_at >= ${comment.sent_at} and is_from_me and status <> 'error' and extras is not null`);
  return !later.some(({ extras }) => {
    const { commentReply, quoted } = fromJson(extras) ?? {};
    return commentReply === 'private' && quoted?.id === comment.id;
  });
}

export const queueCommentReply = (
  tx: Tx,
  ticket: TicketRow,
  comment: MessageRow,
  visibility: CommentReply,
  reply: Pick<MessageRow, 'origin' | 'body'> & Partial<MessageRow>,
) =>
  queueMessage(tx, placeOf(ticket), ticket, {
    ...reply,
    kind: visibility === 'public' ? 'comment' : 'text',
    extras: toJson({ quoted: quoteOf(comment), commentReply: visibility }),
  });

export async function replyToComment(
  tx: Tx,
  providers: Providers,
  actor: Actor,
  commentId: number,
  { body, visibility, clientId }: { body: string; visibility: CommentReply; clientId?: string },
): Promise<MessageRow> {
  const { message: comment, ticket: found } = await accessMessage(tx, actor, commentId);
  const locked = await lockVisibleTicket(tx, actor, found.id);
  const [earlier] = clientId ? await sentBefore(tx, locked, clientId) : [];
  if (earlier) return earlier;

  const unsupported = (cause: string) => new Refusal('ERR_CHANNEL_UNSUPPORTED', undefined, cause);
  const can = await capabilitiesFor(tx, providers, locked);
  if (comment.kind !== 'comment' || comment.is_from_me || !can.commentReplies?.includes(visibility))
    throw unsupported(`a ${visibility} reply to this message`);
  if (comment.deleted_at !== null) throw new Refusal('ERR_MESSAGE_UNCHANGEABLE');
  if (splitText(body, can.textLength, can.textBytes).length > 1)
    throw new Refusal(
      'ERR_INVALID_INPUT',
      { field: 'body', limit: can.textBytes ?? can.textLength },
      'the reply must fit in one message',
    );
  if (visibility === 'private' && !(await takesPrivateReply(tx, comment)))
    throw new Refusal('ERR_COMMENT_UNANSWERABLE');

  const ticket = await readyToReply(tx, actor, locked);
  return queueCommentReply(tx, ticket, comment, visibility, {
    ...sentBy(actor),
    body,
    client_id: clientId ?? null,
  });
}
