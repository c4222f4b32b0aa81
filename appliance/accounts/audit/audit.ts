import type { Actor } from '../../platform/actor.ts';
import { toJson, type Json } from '../../platform/db/json.ts';
import { defineTable } from '../../platform/db/tables.ts';
import type { Tx } from '../../platform/db/transaction.ts';

/** Who is making a change, and in which company. */
export interface Author {
  tenantId: number;
  userId: number | null;
  source: 'web' | 'cli';
  address: string | null;
  /** Who of the platform's staff did it, in another company. */
  support?: string;
}

export const authorOf = ({
  actor,
  address,
}: {
  actor: Pick<Actor, 'tenantId' | 'userId' | 'visit'>;
  address: string;
}): Author => ({
  tenantId: actor.tenantId,
  userId: actor.userId,
  source: 'web',
  address,
  support: actor.visit?.by,
});

/** Names a user in the audit of a company that is not theirs. */
export const signatureOf = ({ name, userId }: Pick<Actor, 'name' | 'userId'>) =>
  `${name} (#${userId})`;

/** One of the platform's staff, at work on a company. */
export const supportIn = (
  tenantId: number,
  { actor, address }: { actor: Actor; address: string },
): Author => ({
  tenantId,
  userId: null,
  source: 'web',
  address,
  support: signatureOf(actor),
});

export const operatorIn = (tenantId: number): Author => ({
  tenantId,
  userId: null,
  source: 'cli',
  address: null,
});

/** Names of fields and ids of records; never a secret. */
type Details = Record<string, string | number | boolean | null | string[] | undefined>;

export interface AuditRow {
  id: number;
  tenant_id: number;
  user_id: number | null;
  source: Author['source'];
  address: string | null;
  action: string;
  subject_id: number | null;
  details: Json<Details>;
  created_at: number;
}

export const auditEntries = defineTable<AuditRow>('audit_entries', {
  tenant: 'tenant_id',
  retention: { from: 'created_at', days: 730 },
});

/** `action` is `record.verb`, such as `user.created`, and `subjectId` is that record's id. */
export async function audit(
  tx: Tx,
  author: Author,
  action: `${string}.${string}`,
  subjectId: number | null,
  details: Details = {},
): Promise<void> {
  await tx.insert(auditEntries, {
    tenant_id: author.tenantId,
    user_id: author.userId,
    source: author.source,
    address: author.address,
    action,
    subject_id: subjectId,
    details: toJson({ ...details, support: author.support }),
    created_at: tx.now,
  });
}
