import type { Actor } from '../../platform/actor.ts';
import { toJson, type Json } from '../../platform/db/json.ts';
import { defineTable } from '../../platform/db/tables.ts';
import { wordsOf } from '../../platform/db/text-index.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import type { AuditAction } from './actions.ts';
import { nameIn, subjectNames } from './subjects.ts';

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

/**
 * Never a secret, nor anything about a contact, whose erasure does not reach here. `name` is the
 * subject's, and `fields` lists what changed; a field's new value is shown if it is given too.
 */
export type Details = Record<string, string | number | boolean | null | string[] | undefined>;

export interface AuditRow {
  id: number;
  tenant_id: number;
  user_id: number | null;
  source: Author['source'];
  address: string | null;
  action: AuditAction;
  subject_id: number | null;
  details: Json<Details>;
  /** What a search looks in, folded. */
  words: string;
  created_at: number;
}

export const auditEntries = defineTable<AuditRow>('audit_entries', {
  tenant: 'tenant_id',
  retention: { from: 'created_at', days: 730 },
});

/** `subjectId` is the id of the record that the action names. */
export async function audit(
  tx: Tx,
  author: Author,
  action: AuditAction,
  subjectId: number | null,
  given: Details = {},
  at = tx.now,
): Promise<void> {
  const details: Details = {
    support: author.support,
    operator: author.source === 'cli' ? operatorName() : undefined,
    ...given,
    ...(await subjectNames(tx, action, subjectId, given)),
  };
  const searched = ['name', 'email', 'company', 'support', 'operator'].map((key) => details[key]);
  const authorName = author.userId && (await nameIn(tx, author.userId, 'users'));
  await tx.insert(auditEntries, {
    tenant_id: author.tenantId,
    user_id: author.userId,
    source: author.source,
    address: author.address,
    action,
    subject_id: subjectId,
    details: toJson(details),
    words: wordsOf([...searched, authorName, author.address].filter(Boolean).join(' ')).join(' '),
    created_at: at,
  });
}

/** Whoever ran the command through sudo. */
export const operatorName = () => process.env['SUDO_USER'];

/** Forms send every field, and the log should name only those that differ. */
export const changedFields = <Values extends object>(
  before: Values,
  changes: { [Field in keyof NoInfer<Values>]?: unknown },
) =>
  (Object.keys(changes) as (keyof Values & string)[]).filter(
    (field) =>
      changes[field] !== undefined &&
      JSON.stringify(changes[field]) !== JSON.stringify(before[field]),
  );
