import type { QueueRow } from '../../accounts/queues/queues.ts';
import { SlaGoal, SlaState } from '../../contract/sla.ts';
import { businessTimeOf, type BusinessTime } from '../../desk/hours/business-time.ts';
import { showDeadline } from '../../desk/tickets/deadlines.ts';
import type { TicketRow } from '../../desk/tickets/tables.ts';
import { MINUTE } from '../../platform/clock.ts';
import { sql } from '../../platform/db/sql.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { slaTimers, type Timer, type TimerRow } from './tables.ts';
import { newTimer, run, stateOf, stop, warningOf, type Terms } from './timer.ts';

type Targets = Pick<QueueRow, 'first_reply_minutes' | 'resolution_minutes'>;
type TimedTicket = TicketRow & Targets;

interface Occasion {
  /** A person has just written to the customer. */
  isReply?: boolean;
  /** Only the sweep alerts, since it knows whether the company is in good standing. */
  mayAlert?: boolean;
}

/** The one rule: a target runs while the ticket is live, with people, and in a queue that sets it. */
function termsOf(ticket: TimedTicket, goal: SlaGoal): Terms | null {
  const { queue_id, user_id, status, is_bot, is_group, waiting_since } = ticket;
  const minutes = goal === 'firstReply' ? ticket.first_reply_minutes : ticket.resolution_minutes;
  if (queue_id === null || minutes === null || status === 'closed' || is_bot || is_group)
    return null;
  if (goal === 'firstReply' && waiting_since === null) return null;
  return { queue_id, user_id, allowed: minutes * MINUTE };
}

const hasPersonWritten = async (tx: Tx, { id }: TicketRow) =>
  Boolean(
    await tx.first(
      sql`select 1 from messages where ticket_id = ${id} and origin in ('agent', 'phone') and kind <> 'notice' limit 1`,
    ),
  );

/** What a bot resolved by itself was never the team's to resolve. */
const isResolved = (ticket: TimedTicket, timer: Timer) =>
  ticket.status === 'closed' &&
  (timer.running_since !== null || (ticket.is_handled && ticket.resolution_minutes !== null));

class Timing {
  constructor(
    private readonly tx: Tx,
    private readonly ticket: TimedTicket,
    private readonly occasion: Occasion,
  ) {}

  timeIn(queueId: number): Promise<BusinessTime> {
    const { tx, ticket } = this;
    return tx.once(`business time ${queueId}`, () => businessTimeOf(tx, ticket.tenant_id, queueId));
  }

  /** The timer as it should be now. Undefined if the ticket has none for this goal. */
  async advance(goal: SlaGoal, saved: Timer | undefined): Promise<Timer | undefined> {
    const { tx, ticket } = this;
    const terms = termsOf(ticket, goal);
    if (goal === 'firstReply' && (saved ? saved.finished_at !== null : !terms)) return saved;
    if (goal === 'firstReply' && !saved && (await hasPersonWritten(tx, ticket))) return undefined;
    let timer = saved ?? (terms && newTimer(goal, terms, tx.now));
    if (!timer) return undefined;

    const isLive = ticket.status !== 'closed';
    const isDone =
      goal === 'firstReply' ? isLive && this.occasion.isReply : isResolved(ticket, timer);
    if (timer.running_queue_id !== null && terms?.queue_id !== timer.running_queue_id)
      timer = stop(timer, await this.timeIn(timer.running_queue_id), tx.now);
    if (terms) return run(timer, terms, await this.timeIn(terms.queue_id), tx.now);
    if (!isDone) return isLive ? { ...timer, finished_at: null } : timer;
    const user_id = timer.missed_at === null ? ticket.user_id : timer.user_id;
    return { ...timer, user_id, finished_at: timer.finished_at ?? tx.now };
  }
}

async function save(tx: Tx, ticket: TicketRow, saved: TimerRow | undefined, timer: Timer) {
  if (!saved)
    return tx.insertAll(slaTimers, [
      { ...timer, tenant_id: ticket.tenant_id, ticket_id: ticket.id },
    ]);
  const changes = Object.entries(timer).filter(([name, now]) => saved[name as keyof Timer] !== now);
  if (changes.length > 0) await tx.update(slaTimers, saved, Object.fromEntries(changes));
}

/** Brings a locked ticket's timers, and the deadline that it shows, up to date. Repeating it is harmless. */
export async function timeTicket(tx: Tx, id: number, occasion: Occasion = {}): Promise<void> {
  const ticket = await tx.first<TimedTicket>(sql`
    select t.*, q.first_reply_minutes, q.resolution_minutes
    from tickets t left join queues q on q.id = t.queue_id where t.id = ${id}`);
  if (!ticket) return;
  const rows = await tx.all<TimerRow>(sql`select * from sla_timers where ticket_id = ${id}`);
  const timing = new Timing(tx, ticket, occasion);
  const running: { goal: SlaGoal; state: SlaState; dueAt: number }[] = [];
  const checks: number[] = [];
  let alerts = false;

  for (const goal of SlaGoal.options) {
    const saved = rows.find((row) => row.goal === goal);
    let timer = await timing.advance(goal, saved);
    if (!timer) continue;
    const dueAt = timer.missed_at ?? timer.due_at;
    if (timer.running_queue_id !== null && dueAt !== null) {
      const warnsAt = warningOf(timer, await timing.timeIn(timer.running_queue_id), tx.now);
      const state = stateOf(timer, warnsAt, tx.now);
      running.push({ goal, state, dueAt });
      if (state !== 'missed') checks.push(state === 'near' ? dueAt + 1 : (warnsAt ?? dueAt));
      if (state !== 'onTime' && timer.alerted_at === null) {
        if (occasion.mayAlert) [timer, alerts] = [{ ...timer, alerted_at: tx.now }, true];
        else checks.push(tx.now);
      }
    }
    await save(tx, ticket, saved, timer);
  }

  const urgency = (state: SlaState) => SlaState.options.indexOf(state);
  const [shown] = running.sort((a, b) => urgency(b.state) - urgency(a.state) || a.dueAt - b.dueAt);
  const deadline = {
    sla_goal: shown?.goal ?? null,
    sla_state: shown?.state ?? null,
    sla_due_at: shown?.dueAt ?? null,
    sla_check_at: checks.length > 0 ? Math.min(...checks) : null,
  };
  await showDeadline(tx, ticket, deadline, alerts);
}
