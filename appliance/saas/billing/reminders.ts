import { DateTime } from 'luxon';
import type { Author } from '../../accounts/audit/audit.ts';
import { PlatformOption } from '../../accounts/platform-options.ts';
import { lockLine, spend } from '../../automation/budget/budget.ts';
import { haltOf, isSpent, lineOf, type Line } from '../../automation/budget/line.ts';
import {
  channelToSendBy,
  chooseTemplate,
  conversationOn,
  firstAddress,
  isProblem,
  personalise,
  queueOutreach,
} from '../../automation/budget/outreach.ts';
import { enter, type Way } from '../../automation/external/addressing.ts';
import type { Received } from '../../contract/endpoint.ts';
import { Refusal } from '../../contract/errors.ts';
import { Reminders, type reminderVariables, type setReminders } from '../../contract/payments.ts';
import { MAIN_TENANT_ID, type Language } from '../../contract/tenants.ts';
import { capabilitiesOf } from '../../desk/channels/capabilities.ts';
import { channels } from '../../desk/channels/tables.ts';
import { contactWithNumber } from '../../desk/contacts/queries.ts';
import type { Desk } from '../../desk/desk.ts';
import { variablesOf } from '../../desk/messages/variables.ts';
import { sql } from '../../platform/db/sql.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { announceInvoices, daysUntil, followContract } from './issuing.ts';
import { invoices, type InvoiceRow } from './tables.ts';

const DAYS_BEFORE = [0, 1, 3, 7];
/** In the company's time zone. */
const HOURS = { from: 9, until: 20 };
/** A round is a minute. A burst of messages endangers the number. */
const MOST_PER_ROUND = 5;

const USUAL: Record<Language, string> = {
  pt: 'Olá! A fatura {{invoice}} de {{company}}, no valor de {{value}}, vence em {{dueDate}}. Para ver e pagar: {{link}}',
  en: 'Hello! Invoice {{invoice}} of {{company}}, for {{value}}, is due on {{dueDate}}. To see and pay it: {{link}}',
  es: '¡Hola! La factura {{invoice}} de {{company}}, por {{value}}, vence el {{dueDate}}. Para verla y pagarla: {{link}}',
};

export const remindersOption = new PlatformOption('reminders', Reminders, {
  whatsappId: null,
  message: '',
  template: null,
});

export async function chooseReminders(
  tx: Tx,
  { providers }: Desk,
  author: Author,
  { template: choice, ...input }: Received<typeof setReminders, 'body'>,
): Promise<void> {
  let template = null;
  if (input.whatsappId !== null) {
    const channel = await channelToSendBy(tx, MAIN_TENANT_ID, input.whatsappId);
    const can = capabilitiesOf(providers, channel);
    if (!can.startsChats) throw new Refusal('ERR_REMINDER_CHANNEL', { field: 'whatsappId' });
    if (can.templates && !choice) throw new Refusal('ERR_REMINDER_TEMPLATE', { field: 'template' });
    if (can.templates && choice) template = await chooseTemplate(tx, channel, choice, undefined);
  }
  await remindersOption.save(tx, author, { ...input, template });
}

interface Debt extends InvoiceRow {
  company: string;
  phone: string;
  time_zone: string;
  language: Language;
}

/** Which reminder is owed now. After a stop only the latest goes. */
function owedReminder(invoice: InvoiceRow, zone: string, now: number): number | undefined {
  const { hour } = DateTime.fromMillis(now, { zone });
  const left = daysUntil(invoice.due_date, zone, now);
  if (left < 0 || hour < HOURS.from || hour >= HOURS.until) return undefined;
  const days = DAYS_BEFORE.find((before) => before >= left);
  return days !== undefined && days < (invoice.reminder_days ?? Infinity) ? days : undefined;
}

const factsOf = (
  { config }: Desk,
  debt: Debt,
): Record<(typeof reminderVariables)[number], string> => ({
  company: debt.company,
  invoice: String(debt.id),
  value: (debt.cents / 100).toLocaleString(debt.language, { style: 'currency', currency: 'BRL' }),
  dueDate: new Date(debt.due_date).toLocaleDateString(debt.language, {
    dateStyle: 'long',
    timeZone: 'UTC',
  }),
  link: `${config.publicUrl}/#/financeiro`,
});

/** Null if the number has no WhatsApp. */
async function wayTo(desk: Desk, line: Line, digits: string): Promise<Way | null> {
  const contact = await contactWithNumber(desk.db, MAIN_TENANT_ID, digits);
  const known = contact && (await conversationOn(desk.db, line, contact.id));
  if (known) return { conversationId: known.id };
  const first = await firstAddress(desk, line, { number: digits });
  return isProblem(first) ? null : { digits, address: first.address };
}

async function queueReminder(
  tx: Tx,
  desk: Desk,
  line: Line,
  way: Way,
  debt: Debt,
): Promise<number | null> {
  const { message, template } = await remindersOption.read(tx);
  const conversation = await enter(tx, line, way);
  const usual = await variablesOf(tx, { contact_id: conversation.contact_id }, tx.now);
  const wording = { body: message || USUAL[debt.language], template: template ?? undefined };
  const outreach = personalise(wording, { ...usual, ...factsOf(desk, debt) });
  if (isProblem(outreach)) return null;
  await spend(tx, await lockLine(tx, line));
  const [queued] = await queueOutreach(tx, line, conversation, null, {
    ...outreach,
    sender: { origin: 'bulk' },
  });
  return queued?.id ?? null;
}

/** The message and the note that it went are one commit, so it goes once. */
async function remind(desk: Desk, line: Line, debt: Debt): Promise<void> {
  const way = await wayTo(desk, line, debt.phone);
  await desk.db.write(async (tx) => {
    const invoice = await followContract(tx, debt.tenant_id);
    const days = invoice && owedReminder(invoice, debt.time_zone, tx.now);
    if (!invoice || days === undefined) return;
    const reminder_message_id =
      way && (await queueReminder(tx, desk, line, way, { ...debt, ...invoice }));
    await tx.update(invoices, invoice, {
      reminder_days: days,
      reminded_at: tx.now,
      reminder_message_id,
    });
    announceInvoices(tx, invoice.tenant_id);
  });
}

export async function sendReminders(desk: Desk): Promise<void> {
  const { db, clock, log, providers } = desk;
  const { whatsappId: id } = await remindersOption.read(db);
  if (
    id === null ||
    !(await db.table(channels, MAIN_TENANT_ID).where({ id, status: 'connected' }).first())
  )
    return;
  const debts = await db.all<Debt>(sql`
    select i.*, t.name as company, t.phone, t.time_zone, t.language
    from invoices i join tenants t on t.id = i.tenant_id
    where i.status = 'open' and t.status = 'active' and t.phone is not null order by i.due_date, i.id`);
  const owed = debts.filter(
    (debt) => owedReminder(debt, debt.time_zone, clock.now()) !== undefined,
  );
  for (const debt of owed.slice(0, MOST_PER_ROUND)) {
    const line = await lineOf(db, providers, id);
    if (haltOf(line) || isSpent(line, clock.now())) return;
    await remind(desk, line, debt).catch((error: unknown) =>
      log.warn({ error, invoiceId: debt.id }, 'a reminder was not queued, and will be tried again'),
    );
  }
}
