import { say } from '../../desk/automatic/say.ts';
import { automaticOf } from '../../desk/automatic/settings.ts';
import type { ChannelRow } from '../../desk/channels/tables.ts';
import type { Desk } from '../../desk/desk.ts';
import { lockTicket } from '../../desk/tickets/access.ts';
import { closeTicket } from '../../desk/tickets/lifecycle.ts';
import { MINUTE, SECOND } from '../../platform/clock.ts';
import { sql } from '../../platform/db/sql.ts';
import { sweep } from '../../platform/jobs/job.ts';
import type { SessionRow } from './sessions.ts';

const MOST_PER_ROUND = 30;

/** The channel's automatic close also ends a bot's wait for an answer, unless the bot has set a time of its own. */
export const abandonedBotSweep = ({ db, clock }: Desk) =>
  sweep('bots.auto-close', 30 * SECOND, async () => {
    const channels = await db.all<ChannelRow>(
      sql`select id, tenant_id, automatic from channels where status = 'connected' and automatic <> '{}'`,
    );
    for (const channel of channels) {
      const { autoCloseMinutes, autoCloseMessage } = automaticOf(channel);
      if (autoCloseMinutes === 0) continue;
      const abandoned = sql`
        select s.ticket_id from bot_sessions s join tickets t on t.id = s.ticket_id
        where s.tenant_id = ${channel.tenant_id} and t.channel_id = ${channel.id} and s.due_at is null
          and s.spoke_at < ${clock.now() - autoCloseMinutes * MINUTE}
          and (select is_from_me and status <> 'pending' from messages where ticket_id = t.id order by sent_at desc, id desc limit 1)`;
      for (const { ticket_id } of await db.all<SessionRow>(
        sql`${abandoned} limit ${MOST_PER_ROUND}`,
      ))
        await db.write(async (tx) => {
          const isStill = async () =>
            Boolean(await tx.first(sql`${abandoned} and t.id = ${ticket_id}`));
          const ticket = (await isStill()) && (await lockTicket(tx, channel.tenant_id, ticket_id));
          if (!ticket || !(await isStill())) return;
          const closed = await closeTicket(tx, ticket, { activity: 'auto-closed', userId: null });
          await say(tx, closed, autoCloseMessage, { rule: 'auto-close' });
        });
    }
  });
