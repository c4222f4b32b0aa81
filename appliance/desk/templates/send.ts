import { Refusal } from '../../contract/errors.ts';
import {
  fillTemplate,
  type TemplateContent,
  type TemplateDraft,
} from '../../contract/templates.ts';
import type { Actor } from '../../platform/actor.ts';
import { toJson } from '../../platform/db/json.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import type { StoredFile } from '../../platform/files/store.ts';
import { queueMessage } from '../delivery/outbox.ts';
import type { Providers } from '../desk.ts';
import { fileColumns, kindOfFile } from '../messages/files.ts';
import { capabilitiesFor, readyToReply, sentBefore, sentBy } from '../messages/reply.ts';
import { placeOf } from '../messages/store.ts';
import { lockVisibleTicket } from '../tickets/access.ts';
import { findTemplate } from './templates.ts';

export function requireFilled(
  template: TemplateContent,
  values: readonly unknown[],
  file: StoredFile | undefined,
): void {
  const invalid = (field: string, cause: string) =>
    new Refusal('ERR_INVALID_INPUT', { field }, cause);
  if (!template.isUsable) throw new Refusal('ERR_TEMPLATE_UNUSABLE');
  if (values.length !== template.variables.length)
    throw invalid('values', `the template takes ${template.variables.length} values`);
  const { headerFile } = template;
  if (!headerFile && file) throw invalid('files', 'the template takes no file');
  if (headerFile && (!file || (headerFile !== 'document' && kindOfFile(file) !== headerFile))) {
    throw invalid('files', `the template needs a file of the kind ${headerFile}`);
  }
}

/** The message that a template makes, with a text for each of its variables. */
export function templateColumns(
  template: TemplateContent,
  texts: readonly string[],
  file: StoredFile | undefined,
) {
  const { name, language, headerFile, variables, buttons } = template;
  const values = variables.map((variable, index) => ({ ...variable, text: texts[index] ?? '' }));
  return {
    kind: headerFile ?? ('text' as const),
    body: fillTemplate(template, texts),
    extras: toJson({
      template: { name, language, headerFile, values },
      buttons: buttons.length > 0 ? buttons : undefined,
    }),
    ...(file && fileColumns(file)),
  };
}

/** `isRepeat` means that this `clientId` was sent before, and the file was not used. */
export async function replyWithTemplate(
  tx: Tx,
  providers: Providers,
  actor: Actor,
  ticketId: number,
  draft: TemplateDraft,
  file: StoredFile | undefined,
) {
  const found = await lockVisibleTicket(tx, actor, ticketId);
  const [earlier] = draft.clientId ? await sentBefore(tx, found, draft.clientId) : [];
  if (earlier) return { message: earlier, isRepeat: true };

  const ticket = await readyToReply(tx, actor, found);
  await capabilitiesFor(tx, providers, ticket);
  const channel = { id: ticket.channel_id, tenant_id: ticket.tenant_id };
  const template = await findTemplate(tx, channel, draft.templateId);
  requireFilled(template, draft.values, file);
  const message = await queueMessage(tx, placeOf(ticket), ticket, {
    ...sentBy(actor),
    ...templateColumns(template, draft.values, file),
    client_id: draft.clientId ?? null,
  });
  return { message, isRepeat: false };
}
