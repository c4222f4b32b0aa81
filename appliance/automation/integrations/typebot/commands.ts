import { z } from 'zod';
import { setExtraFields } from '../../../desk/contacts/actions.ts';
import { putInLane, takeOutOfLane } from '../../../desk/crm/cards.ts';
import { addTag } from '../../../desk/tags/actions.ts';
import type { Stage } from '../../bots/bot.ts';
import { closeByBot, handOver } from '../../bots/handover.ts';
import { startFlow } from '../../flows/start.ts';
import { setFollowUp } from '../../follow-ups/enrolment.ts';

const RecordId = z.coerce
  .number()
  .int()
  .min(0)
  .max(Number.MAX_SAFE_INTEGER)
  .optional()
  .catch(undefined);
const Yes = z
  .unknown()
  .optional()
  .transform((value) => String(value) === 'true');
const Field = z.object({ name: z.string(), value: z.coerce.string() });

const Command = z.object({
  queueId: RecordId,
  userId: RecordId,
  chatbotId: RecordId,
  stopBot: Yes,
  closeTicket: Yes,
  tagId: RecordId,
  crmId: RecordId,
  followupId: RecordId,
  AddiInfo: z.union([z.array(Field), Field.transform((field) => [field])]).catch([]),
});
export type Command = z.infer<typeof Command>;

/**
 * A command needs JSON's quotes. Without them and the backslash, nothing that a flow echoes from
 * the customer can be one, or break out of a text inside one.
 */
export const disarmed = (text: string) => text.replaceAll('"', '”').replaceAll('\\', '⧵');

export const looksLikeCommand = (text: string) => /^#\s*\{/.test(text);

/** Null if it is damaged. */
export function commandIn(text: string): Command | null {
  try {
    return Command.parse(JSON.parse(text.slice(1).replace(/\p{Cc}/gu, ' ')));
  } catch {
    return null;
  }
}

/** Ids that the company does not have are passed over. Says whether the bot goes on, has let the ticket go, or wants it given to people. */
export async function obey(
  { tx, ticket }: Stage,
  command: Command,
): Promise<'go-on' | 'gone' | 'stop'> {
  const { tenant_id, contact_id } = ticket;
  const { tagId, crmId, followupId, AddiInfo, chatbotId, queueId, userId } = command;
  if (tagId) await addTag(tx, tenant_id, contact_id, tagId);
  if (crmId) await putInLane(tx, tenant_id, contact_id, crmId);
  if (crmId === 0) await takeOutOfLane(tx, tenant_id, contact_id);
  if (followupId !== undefined) await setFollowUp(tx, tenant_id, contact_id, followupId || null);
  if (AddiInfo.length > 0) await setExtraFields(tx, tenant_id, contact_id, AddiInfo);

  if (command.closeTicket) await closeByBot(tx, ticket);
  else if (queueId || userId) await handOver(tx, ticket, { queueId, userId });
  else if (chatbotId) return (await startFlow(tx, ticket, chatbotId)) ? 'gone' : 'stop';
  else return command.stopBot ? 'stop' : 'go-on';
  return 'gone';
}
