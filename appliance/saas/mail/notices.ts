import { brandOption } from '../../accounts/brand.ts';
import { presentLink, userInvited } from '../../accounts/setup/links.ts';
import { tenantOf } from '../../accounts/tenants/tenants.ts';
import { users } from '../../accounts/users/tables.ts';
import type { ChannelRow } from '../../desk/channels/tables.ts';
import { HOUR, MINUTE } from '../../platform/clock.ts';
import { sql } from '../../platform/db/sql.ts';
import { defineTable } from '../../platform/db/tables.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { on } from '../../platform/hooks.ts';
import { sweep } from '../../platform/jobs/job.ts';
import type { Platform } from '../../platform/platform.ts';
import { smtpOption } from '../site/options.ts';
import { lettersIn } from './letters.ts';
import { queueMail } from './send.ts';

/** Most drops mend themselves sooner. */
const DOWN_FOR = 5 * MINUTE;
/** Anyone can sign up, and must not get a way to send mail in the platform's name without end. */
const INVITATIONS_PER_HOUR = 50;

export const mailInvitations = ({ config, secrets }: Platform) =>
  on(userInvited, async (tx, { user, link }) => {
    const invited = await tx.count(sql`
      select count(*) as count from audit_entries where tenant_id = ${user.tenant_id} and action = 'user.invited' and created_at > ${tx.now - HOUR}`);
    if (invited > INVITATIONS_PER_HOUR) return;
    const { name, language } = await tenantOf(tx, user.tenant_id);
    const letter = lettersIn[language].invitation(
      (await brandOption.read(tx)).name,
      name,
      presentLink(config, link).url,
    );
    await queueMail(tx, secrets, { ...letter, to: user.email });
  });

interface TroubleRow {
  id: number;
  tenant_id: number;
  channel_id: number;
  since: number;
  is_told: boolean;
}

export const channelTroubles = defineTable<TroubleRow>('channel_troubles', {
  tenant: 'tenant_id',
  retention: 'forever',
});

async function tellAdmins(
  tx: Tx,
  { config, secrets }: Platform,
  channel: Pick<ChannelRow, 'tenant_id' | 'name'>,
): Promise<void> {
  const { name, language, status } = await tenantOf(tx, channel.tenant_id);
  if (status !== 'active') return;
  const letter = lettersIn[language].channelDown(
    name,
    channel.name,
    `${config.publicUrl}/#/sessoes`,
  );
  for (const { email } of await tx
    .table(users, channel.tenant_id)
    .where({ profile: 'admin', is_active: true }))
    await queueMail(tx, secrets, { ...letter, to: email });
}

/** Tells a company's admins once of a channel that stays down, and again only after it has worked. */
export const channelAlertSweep = (platform: Platform) =>
  sweep('mail.channel-alerts', MINUTE, async () => {
    if (!(await smtpOption.read(platform.db))) return;
    await platform.db.write(async (tx) => {
      await tx.run(
        sql`delete from channel_troubles where channel_id in (select id from channels where status in ('connected', 'archived'))`,
      );
      await tx.run(sql`
        insert into channel_troubles (tenant_id, channel_id, since)
        select tenant_id, id, cast(${tx.now} as bigint) from channels
        where status not in ('connected', 'archived') and problem not in ('demo', 'pairing-expired') on conflict do nothing`);
      const due = await tx.all<TroubleRow>(
        sql`update channel_troubles set is_told = true where not is_told and since <= ${tx.now - DOWN_FOR} returning *`,
      );
      for (const { channel_id } of due)
        for (const channel of await tx.all<ChannelRow>(
          sql`select tenant_id, name from channels where id = ${channel_id}`,
        ))
          await tellAdmins(tx, platform, channel);
    });
  });
