import { Refusal } from '../../contract/errors.ts';
import { limits } from '../../contract/limits.ts';
import type { ChosenTemplate, Problem, TemplateChoice } from '../../contract/sending.ts';
import { findChannel } from '../../desk/channels/queries.ts';
import { canLookUp } from '../../desk/channels/requests.ts';
import type { ChannelRef, ChannelRow } from '../../desk/channels/tables.ts';
import type { ContactRow, ConversationRow } from '../../desk/contacts/tables.ts';
import { queueMessage } from '../../desk/delivery/outbox.ts';
import type { Desk } from '../../desk/desk.ts';
import { findAccount } from '../../desk/lookups/numbers.ts';
import { queueComposition, type Composition } from '../../desk/messages/compose.ts';
import type { Content } from '../../desk/messages/parts.ts';
import type { MessageRow } from '../../desk/messages/tables.ts';
import { renderVariables } from '../../desk/messages/variables.ts';
import { requireFilled, templateColumns } from '../../desk/templates/send.ts';
import { findTemplate, templateNamed } from '../../desk/templates/templates.ts';
import type { TicketRow } from '../../desk/tickets/tables.ts';
import type { Reader } from '../../platform/db/reader.ts';
import { sql } from '../../platform/db/sql.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import type { Files } from '../../platform/files/files.ts';
import type { StoredFile } from '../../platform/files/store.ts';
import type { Line } from './line.ts';

/** What we say unasked. With a template, only that and its header file go. */
export interface Outreach extends Content {
  template?: Pick<ChosenTemplate, 'content'> & { texts: string[] };
}

/** The same, with its variables still in it. */
export interface Wording extends Content {
  template?: ChosenTemplate;
}

export const isProblem = (result: object): result is Problem => 'reason' in result;

export async function channelToSendBy(db: Reader, tenantId: number, id: number) {
  const channel = await findChannel(db, tenantId, id);
  if (channel.status === 'archived')
    throw new Refusal('ERR_CHANNEL_ARCHIVED', { field: 'whatsappId' });
  return channel;
}

export async function chooseTemplate(
  db: Reader,
  channel: ChannelRow,
  choice: TemplateChoice,
  file: StoredFile | undefined,
): Promise<ChosenTemplate> {
  const content = await findTemplate(db, channel, choice.templateId);
  requireFilled(content, choice.values, file);
  return { ...choice, content };
}

/** The choice as it stands on a channel. Null unless that has the template, usable and taking the same values. */
export async function sameTemplateOn(
  db: Reader,
  channel: ChannelRef,
  { content: chosen, values }: ChosenTemplate,
): Promise<ChosenTemplate | null> {
  const present = await templateNamed(db, channel, chosen);
  if (!present) return null;
  const { id, ...content } = present;
  const isSame =
    content.isUsable &&
    content.headerFile === chosen.headerFile &&
    JSON.stringify(content.variables) === JSON.stringify(chosen.variables);
  return isSame ? { templateId: id, values, content } : null;
}

type Values = Readonly<Record<string, string>>;

/** WhatsApp refuses a value that is empty, too long, or has line breaks or runs of spaces. */
export function templateTexts(template: ChosenTemplate, values: Values): string[] | Problem {
  const flat = (text: string) => renderVariables(text, values).replace(/\s+/g, ' ').trim();
  // A name that nobody has stays as written, and no customer should read that.
  const fits = (text: string) =>
    text !== '' && text.length <= limits.templateValueLength && !/\{\{.*\}\}/.test(text);
  const texts = template.values.map(({ text, fallback }) => {
    const own = flat(text);
    return fits(own) ? own : flat(fallback);
  });
  const unfit = template.content.variables[texts.findIndex((text) => !fits(text))];
  return unfit ? { reason: 'unfit-value', detail: unfit.name } : texts;
}

export function personalise({ template, ...content }: Wording, values: Values): Outreach | Problem {
  if (template) {
    const texts = templateTexts(template, values);
    return isProblem(texts)
      ? texts
      : { ...content, template: { content: template.content, texts } };
  }
  const fill = (text: string) => renderVariables(text, values).trim();
  const body = fill(content.body);
  if (!body && (content.buttons || !content.files?.length)) return { reason: 'unfit-value' };
  const cards = content.cards?.map((card) => ({
    ...card,
    text: fill(card.text).slice(0, limits.cards.text).toWellFormed() || '…',
  }));
  return { ...content, body, cards };
}

export const conversationOn = (db: Reader, { channel }: Line, contactId: number) =>
  db.first<ConversationRow>(
    sql`select * from conversations where contact_id = ${contactId} and channel_id = ${channel.id}`,
  );

/** Where a first message goes. Where it can be, the number is checked: its wrong form would deliver nothing and say nothing. */
export async function firstAddress(
  desk: Desk,
  { channel, can }: Line,
  { number }: Pick<ContactRow, 'number'>,
): Promise<{ address: string } | Problem> {
  if (number === null || !can.startsChats) return { reason: 'no-address' };
  if (!canLookUp(desk, channel, 'checkNumber')) return { address: number };
  return (await findAccount(desk, channel, number)) ?? { reason: 'unknown-recipient' };
}

/** Each message owns its file. Null if one of them is gone. */
export async function copiesOf(files: Files, tenantId: number, originals: readonly StoredFile[]) {
  const copies: StoredFile[] = [];
  try {
    for (const file of originals) copies.push(await files.copy(tenantId, file));
    return copies;
  } catch (error) {
    await files.discard(copies);
    if (error instanceof Refusal && error.code === 'ERR_NO_FILE_FOUND') return null;
    throw error;
  }
}

/** The conversation must be locked. */
export async function queueOutreach(
  tx: Tx,
  { can }: Line,
  conversation: ConversationRow,
  ticket: TicketRow | null,
  { template, ...composition }: Outreach & Pick<Composition, 'sender' | 'clientId'>,
): Promise<MessageRow[]> {
  if (!template) return queueComposition(tx, conversation, ticket, composition, can);
  const message = await queueMessage(tx, conversation, ticket, {
    ...composition.sender,
    ...templateColumns(template.content, template.texts, composition.files?.[0]),
    client_id: composition.clientId ?? null,
  });
  return [message];
}
