import { isCapped } from '../../desk/automatic/cap.ts';
import { customerWrote } from '../../desk/automatic/hooks.ts';
import { capabilitiesOf } from '../../desk/channels/capabilities.ts';
import { findChannel } from '../../desk/channels/queries.ts';
import type { Providers } from '../../desk/desk.ts';
import { queueCommentReply } from '../../desk/messages/comments.ts';
import { splitText } from '../../desk/messages/parts.ts';
import { fillVariables } from '../../desk/messages/variables.ts';
import { sql } from '../../platform/db/sql.ts';
import { on } from '../../platform/hooks.ts';
import { admitsBot } from '../bots/sessions.ts';
import { bestKeyword } from './keywords.ts';
import type { KeywordRow } from './tables.ts';

export const answerComments = (providers: Providers) =>
  on(customerWrote, async (tx, written) => {
    const { ticket, message } = written;
    if (message.kind !== 'comment' || written.isAnswered || !ticket || ticket.is_handled) return;
    const rows = await tx.all<KeywordRow>(sql`
      select * from keywords where tenant_id = ${ticket.tenant_id} and is_active and flow_id is null
        and (channel_id is null or channel_id = ${ticket.channel_id})`);
    const keyword = bestKeyword(rows, message.body);
    if (!keyword || !(await admitsBot(tx, ticket, 'flow', tx.now))) return;
    if (await isCapped(tx, message, tx.now)) return;

    const can = capabilitiesOf(
      providers,
      await findChannel(tx, ticket.tenant_id, ticket.channel_id),
    );
    const sender = { origin: 'bot', rule: 'keyword', cause_id: message.id } as const;
    for (const visibility of can.commentReplies ?? []) {
      // Anyone can read a comment, so a phone number stays out of it.
      const text = await fillVariables(tx, keyword[`${visibility}_reply`], ticket, tx.now, {
        hidesNumber: visibility === 'public',
      });
      const [body] = splitText(text, can.textLength, can.textBytes);
      if (body) await queueCommentReply(tx, ticket, message, visibility, { ...sender, body });
    }
    written.isAnswered = true;
  });
