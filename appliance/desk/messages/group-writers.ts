import { defineTable } from '../../platform/db/tables.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import type { Peer } from '../../providers/messaging/port.ts';
import { keyedIdentity } from '../contacts/identities.ts';
import type { IdentityRow } from '../contacts/tables.ts';
import type { MessageRow } from './tables.ts';

interface WriterRow extends Pick<IdentityRow, 'tenant_id' | 'kind' | 'key'> {
  message_id: number;
}

/** Who wrote each message of a group. By identity, since most members are no contact of ours. */
export const groupWriters = defineTable<WriterRow>('group_writers', {
  tenant: 'tenant_id',
  key: ['message_id', 'kind'],
  contact: ['message_id'],
  retention: 'forever',
});

export const recordWriter = (tx: Tx, { id, tenant_id }: MessageRow, member: Peer) =>
  tx.insertAll(
    groupWriters,
    [member, ...(member.aliases ?? [])].map((identity) => ({
      tenant_id,
      message_id: id,
      ...keyedIdentity(identity),
    })),
  );
