import { audit, type Author } from '../../accounts/audit/audit.ts';
import { sendingLimits, type Problem, type SendingRules } from '../../contract/sending.ts';
import { resumeNewChats } from '../../desk/channels/actions.ts';
import { findChannel } from '../../desk/channels/queries.ts';
import type { ChannelRef } from '../../desk/channels/tables.ts';
import { announceList } from '../../desk/lists.ts';
import { dayIn } from '../../platform/clock.ts';
import { fromJson, toJson } from '../../platform/db/json.ts';
import { sql } from '../../platform/db/sql.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { spentToday, type Line } from './line.ts';
import { budgets, type BudgetRow, type Halt } from './tables.ts';

/** Wakes whatever sends campaigns and follow-ups. */
export const OUTREACH_SIGNAL = 'outreach';

/** For follow-ups too: every agent's contact pane follows their own list, and each send would make it fetch. */
export const announceProgress = (tx: Tx, tenantId: number) =>
  announceList(tx, tenantId, 'campaigns');

const RESTRICTIONS = new Set<Problem['reason']>(['restricted', 'new-chats-barred', 'spam-limited']);

/** These say nothing of how the number is doing. */
const OUR_OWN = new Set<Problem['reason']>([
  'withdrawn',
  'window-closed',
  'channel-archived',
  'file-missing',
]);

/** Those who spend take turns on this row, in any number of processes. Lock the conversation first. */
export async function lockBudget(tx: Tx, channel: ChannelRef): Promise<BudgetRow> {
  const found = await tx.lock(budgets, sql`channel_id = ${channel.id}`);
  if (found) return found;
  await tx.insertIfNew(budgets, { tenant_id: channel.tenant_id, channel_id: channel.id });
  return lockBudget(tx, channel);
}

export type LockedLine = Line & { budget: BudgetRow };

export const lockLine = async (tx: Tx, line: Line): Promise<LockedLine> => ({
  ...line,
  budget: await lockBudget(tx, line.channel),
});

export function spend(tx: Tx, line: LockedLine, stamp: Partial<BudgetRow> = {}) {
  return tx.update(budgets, line.budget, {
    ...stamp,
    day: dayIn(line.timeZone, tx.now),
    spent_today: spentToday(line, tx.now) + 1,
    spent: line.budget.spent + 1,
  });
}

export const isRestriction = ({ reason }: Problem) => RESTRICTIONS.has(reason);

/** Stops the number at a restriction, or when too many of its latest sends have failed. */
export async function noteFailure(tx: Tx, channel: ChannelRef, problem: Problem): Promise<void> {
  if (OUR_OWN.has(problem.reason)) return;
  const budget = await lockBudget(tx, channel);
  if (budget.halt) return;
  const { count, among } = sendingLimits.failures;
  const failures = [...fromJson(budget.failures), budget.spent].filter(
    (spent) => spent > budget.spent - among,
  );
  const hold = isRestriction(problem) ? 'restricted' : failures.length >= count && 'failures';
  await tx.update(budgets, budget, {
    failures: toJson(failures),
    halt: hold ? toJson<Halt>({ ...problem, hold, at: tx.now }) : null,
  });
  if (hold) announceProgress(tx, channel.tenant_id);
}

async function changeBudget(
  tx: Tx,
  channel: ChannelRef,
  change: (budget: BudgetRow) => Partial<BudgetRow>,
): Promise<void> {
  const budget = await lockBudget(tx, channel);
  await tx.update(budgets, budget, change(budget));
  announceProgress(tx, channel.tenant_id);
  tx.signal(OUTREACH_SIGNAL);
}

export async function setRules(tx: Tx, author: Author, id: number, changes: Partial<SendingRules>) {
  await changeBudget(tx, await findChannel(tx, author.tenantId, id), ({ rules }) => ({
    rules: toJson({ ...fromJson(rules), ...changes }),
  }));
  await audit(tx, author, 'budget.changed', id);
}

export async function resumeBudget(tx: Tx, author: Author, id: number): Promise<void> {
  const channel = await findChannel(tx, author.tenantId, id);
  if (channel.is_pausing_new_chats) await resumeNewChats(tx, author, id);
  await changeBudget(tx, channel, () => ({ halt: null, failures: toJson([]) }));
  await audit(tx, author, 'budget.resumed', id);
}
