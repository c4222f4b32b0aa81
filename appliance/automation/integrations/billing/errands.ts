import { DAY } from '../../../platform/clock.ts';
import { sql } from '../../../platform/db/sql.ts';
import type { BillingSystem, Contract, Invoice, Payment } from '../../../providers/isp/port.ts';
import type { Speech, Turn } from '../../bots/bot.ts';
import { asFailure } from '../../faults.ts';
import { fetchFile, keepFile } from '../media.ts';
import type { Services } from '../services.ts';
import { billingRequests, type BillingRequestRow } from '../tables.ts';
import { amountOf, dayOf, type Words } from './words.ts';

/** A CPF is no secret, so nobody gets to try them by the dozen. */
const LOOKUPS_PER_DAY = 8;
const PDF = 'application/pdf';

export interface Counter {
  services: Services;
  system: BillingSystem;
  words: Words;
  turn: Turn<unknown>;
  /** In the company's time zone. */
  today: string;
}

/** False if this message has asked for it before, in a turn that was cut short. */
const register = (
  { services, turn: { ticket, heard } }: Counter,
  kind: BillingRequestRow['kind'],
) =>
  services.db.write(async (tx) =>
    Boolean(
      await tx.insertIfNew(billingRequests, {
        tenant_id: ticket.tenant_id,
        contact_id: ticket.contact_id,
        kind,
        cause_id: heard.at(-1)?.id ?? 0,
        created_at: tx.now,
      }),
    ),
  );

/** Null once the contact has used up the day's look-ups. */
export async function lookUp(counter: Counter, document: string): Promise<Contract[] | null> {
  const { db, clock } = counter.services;
  await register(counter, 'lookup');
  const made = await db.count(sql`
    select count(*) as count from billing_requests
    where contact_id = ${counter.turn.ticket.contact_id} and kind = 'lookup' and created_at > ${clock.now() - DAY}`);
  return made > LOOKUPS_PER_DAY ? null : counter.system.contractsOf(document);
}

/** The codes go in messages of their own, since an app copies a whole message. Empty if there is no way to pay. */
export async function secondCopy(
  { services, system, words, turn }: Counter,
  invoice: Invoice,
): Promise<Speech[]> {
  const more: Payment = (await system.paymentOf?.(invoice)) ?? {};
  const [line, pix, link] = [more.line || invoice.line, more.pix || invoice.pix, invoice.link];
  const name = `${words.fileName}-${invoice.dueDate}.pdf`;
  const file = more.pdf?.subarray(0, 4).equals(Buffer.from('%PDF'))
    ? await keepFile(services, turn, more.pdf, { name, mimeType: PDF })
    : link && (await fetchFile(services, turn, link, name));
  const pdf = file && file.mimeType === PDF ? file : null;
  if (file && !pdf) await services.files.discard([file]);
  if (!pdf && !link && !line && !pix) return [];

  const due = words.due(amountOf(words, invoice.cents), dayOf(invoice.dueDate));
  return [
    pdf ? { body: due, files: [pdf] } : { body: [due, link].filter(Boolean).join('\n') },
    ...[...(line ? [words.line, line] : []), ...(pix ? [words.pix, pix] : [])].map((body) => ({
      body,
    })),
  ];
}

export type Unlocking = 'unlocked' | 'notBlocked' | 'unlockRefused' | 'unlockUnknown';

/** Asks at most once. When the answer is lost, the contract shows whether it worked. */
export async function unlock(
  counter: Counter,
  contract: Contract,
  document: string,
): Promise<Unlocking> {
  const { system } = counter;
  if (contract.isBlocked === false) return 'notBlocked';
  if (await register(counter, 'unlock')) {
    const outcome = await system.unlock?.(contract).catch(asFailure);
    if (!(outcome instanceof Error)) return outcome ? 'unlocked' : 'unlockRefused';
    if (outcome.problem !== 'no-answer' && outcome.problem !== 'busy') throw outcome;
  }
  const now = (await system.contractsOf(document)).find(({ id }) => id === contract.id);
  return now?.isBlocked === false ? 'unlocked' : 'unlockUnknown';
}
