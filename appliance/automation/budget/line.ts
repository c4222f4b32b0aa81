import { planRefusal } from '../../accounts/plans/gate.ts';
import { isInGoodStanding } from '../../accounts/tenants/standing.ts';
import type { Capabilities } from '../../contract/capabilities.ts';
import { Refusal } from '../../contract/errors.ts';
import { sendingLimits, type Hold, type SendingRules } from '../../contract/sending.ts';
import type { Language } from '../../contract/tenants.ts';
import { capabilitiesOf } from '../../desk/channels/capabilities.ts';
import type { ChannelRow } from '../../desk/channels/tables.ts';
import type { Providers } from '../../desk/desk.ts';
import { standingAt } from '../../desk/hours/calendar.ts';
import { dayIn } from '../../platform/clock.ts';
import { fromJson } from '../../platform/db/json.ts';
import type { Reader } from '../../platform/db/reader.ts';
import { sql } from '../../platform/db/sql.ts';
import type { BudgetRow } from './tables.ts';

const OPT_OUT: Record<Language, Pick<SendingRules, 'optOutWords' | 'optOutReply'>> = {
  pt: {
    optOutWords: ['sair', 'parar', 'descadastrar', 'stop'],
    optOutReply: 'Pronto, você não vai mais receber nossas campanhas.',
  },
  en: {
    optOutWords: ['stop', 'unsubscribe'],
    optOutReply: 'Done. You will get no more of our campaigns.',
  },
  es: {
    optOutWords: ['salir', 'baja', 'stop'],
    optOutReply: 'Listo, ya no recibirás nuestras campañas.',
  },
};

/** A channel as a sender sees it. */
export interface Line {
  channel: ChannelRow;
  can: Capabilities;
  /** An unofficial session, which WhatsApp bans much sooner. */
  isPaired: boolean;
  timeZone: string;
  rules: SendingRules;
  budget: BudgetRow | undefined;
}

export async function lineOf(db: Reader, providers: Providers, channelId: number): Promise<Line> {
  const channel = await db.first<ChannelRow & { time_zone: string; language: Language }>(sql`
    select c.*, t.time_zone, t.language from channels c join tenants t on t.id = c.tenant_id where c.id = ${channelId}`);
  if (!channel) throw new Refusal('ERR_NO_WAPP_FOUND');
  const budget = await db.first<BudgetRow>(
    sql`select * from sending_budgets where channel_id = ${channelId}`,
  );
  const isPaired = providers[channel.type].pairs === true;
  const rules = {
    dailyLimit: isPaired ? sendingLimits.daily.paired : null,
    hours: null,
    ...OPT_OUT[channel.language],
    ...fromJson(budget?.rules ?? null),
  };
  const can = capabilitiesOf(providers, channel);
  return { channel, can, isPaired, timeZone: channel.time_zone, rules, budget };
}

export const spentToday = ({ budget, timeZone }: Line, now: number) =>
  budget?.day === dayIn(timeZone, now) ? budget.spent_today : 0;

export const haltOf = ({ channel, budget }: Line) =>
  channel.is_pausing_new_chats ? 'restricted' : (fromJson(budget?.halt ?? null)?.hold ?? null);

export const isSpent = (line: Line, now: number) =>
  spentToday(line, now) >= (line.rules.dailyLimit ?? Infinity);

function isInHours({ rules: { hours }, timeZone }: Line, now: number): boolean {
  if (!hours) return true;
  const week = Array.from({ length: 7 }, (_, day) => (hours.days.includes(day) ? [hours] : []));
  return standingAt({ timeZone, week, holidays: [] }, now).isOpen;
}

/** What keeps campaigns and follow-ups from going now, the gravest first. */
export async function holdOf(db: Reader, line: Line, now: number): Promise<Hold | null> {
  const { status, tenant_id } = line.channel;
  if (status === 'archived') return 'archived';
  const halt = haltOf(line);
  if (halt) return halt;
  if (
    !(await isInGoodStanding(db, tenant_id, now)) ||
    (await planRefusal(db, tenant_id, 'campaigns'))
  )
    return 'plan';
  if (status !== 'connected') return 'offline';
  if (!isInHours(line, now)) return 'hours';
  return isSpent(line, now) ? 'daily-limit' : null;
}
