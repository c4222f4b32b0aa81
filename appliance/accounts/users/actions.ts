import { Refusal } from '../../contract/errors.ts';
import type { LoginSchedule, NewUser, UserChanges, UserConfigs } from '../../contract/users.ts';
import { fromJson, toJson } from '../../platform/db/json.ts';
import { unlessTaken, type Hook, type Tx } from '../../platform/db/transaction.ts';
import { discardAfterCommit } from '../../platform/files/discarding.ts';
import { changeAccess } from '../access/changes.ts';
import { audit, changedFields, type Author } from '../audit/audit.ts';
import { requirePlan } from '../plans/gate.ts';
import { userAvailable } from '../presence/presence.ts';
import { endSessionsOf } from '../sessions/sessions.ts';
import { revokeLinksOf } from '../setup/links.ts';
import { teamUsers } from '../teams/tables.ts';
import { forgetSecondFactor } from '../two-factor/two-factor.ts';
import { setMemberships } from './memberships.ts';
import { findUser } from './queries.ts';
import { users, type UserRow } from './tables.ts';

/** The user was deactivated or deleted, so their work must go to somebody else. */
export const userLeft: Hook<UserRow> = 'user.left';

/** The user was just given their email, which a handler may refuse. */
export const emailClaimed: Hook<UserRow> = 'user.email-claimed';

type Hashed<Input> = Omit<Input, 'password'> & { passwordHash?: string };

export const emailTaken = () => new Refusal('ERR_USER_EXIST', { field: 'email' });

export async function createUser(tx: Tx, author: Author, input: Hashed<NewUser>): Promise<UserRow> {
  await changeAccess(tx, author.tenantId);
  await requirePlan(tx, author.tenantId, 'user');
  const row = {
    tenant_id: author.tenantId,
    name: input.name,
    email: input.email,
    password_hash: input.passwordHash ?? null,
    profile: input.profile,
    is_ignoring_wallets: input.ignoreWallet,
    is_single_login: input.blockMultipleLogins ?? false,
    max_open_tickets: input.maxOpenTickets ?? null,
    configs: toJson<UserConfigs>({ isDark: null, filtrosAtendimento: {} }),
    created_at: tx.now,
  };
  const user = await unlessTaken(tx.insert(users, row), emailTaken);
  await tx.call(emailClaimed, user);
  await setMemberships(tx, user, input);
  await audit(tx, author, 'user.created', user.id, {
    fields: ['email', 'profile'],
    email: user.email,
    profile: user.profile,
  });
  return user;
}

/** Only to be compared: it holds the password's hash. */
const audited = (user: UserRow) => ({
  name: user.name,
  email: user.email,
  password: user.password_hash,
  profile: user.profile,
  ignoreWallet: user.is_ignoring_wallets,
  blockMultipleLogins: user.is_single_login,
  maxOpenTickets: user.max_open_tickets,
  inactive: !user.is_active,
});

/** `ownSessionId` outlives a change of password, so that an admin can change their own. */
export async function updateUser(
  tx: Tx,
  author: Author,
  id: number,
  changes: Hashed<UserChanges>,
  ownSessionId?: number,
): Promise<UserRow> {
  await changeAccess(tx, author.tenantId);
  const before = await findUser(tx, author.tenantId, id);
  const isActive = !(changes.inactive ?? !before.is_active);
  if (isActive && !before.is_active) await requirePlan(tx, author.tenantId, 'user');

  const columns = {
    name: changes.name,
    email: changes.email,
    password_hash: changes.passwordHash,
    profile: changes.profile,
    is_ignoring_wallets: changes.ignoreWallet,
    is_single_login: changes.blockMultipleLogins,
    max_open_tickets: changes.maxOpenTickets,
    is_active: isActive,
  };
  const user = await unlessTaken(tx.update(users, before, columns), emailTaken);
  if (user.email !== before.email) await tx.call(emailClaimed, user);
  const memberships = await setMemberships(tx, user, changes);
  await requireAnAdmin(tx, author.tenantId);

  if (before.is_active && !isActive) await showOut(tx, user);
  else if (changes.passwordHash) await revokeCredentials(tx, user, ownSessionId);
  if ((user.max_open_tickets ?? Infinity) > (before.max_open_tickets ?? Infinity))
    await tx.call(userAvailable, user);
  const fields = [...changedFields(audited(before), audited(user)), ...memberships];
  await audit(tx, author, 'user.changed', id, {
    fields,
    email: user.email,
    profile: user.profile,
    inactive: !user.is_active,
  });
  return user;
}

export async function deleteUser(tx: Tx, author: Author, id: number): Promise<void> {
  await changeAccess(tx, author.tenantId);
  const before = await findUser(tx, author.tenantId, id);
  const user = await tx.update(users, before, {
    is_active: false,
    password_hash: null,
    picture_file_key: null,
    picture_size: null,
    deleted_at: tx.now,
  });
  discardAfterCommit(tx, [before.picture_file_key]);
  await forgetSecondFactor(tx, user);
  await tx.table(teamUsers, author.tenantId).where({ user_id: id }).delete();
  await requireAnAdmin(tx, author.tenantId);
  await setMemberships(tx, user, { queueIds: [], whatsappIds: [] });
  await showOut(tx, user);
  await audit(tx, author, 'user.deleted', id, { email: user.email });
}

/** `user` is as it was read when their present password was checked. */
export async function changeOwnPassword(
  tx: Tx,
  author: Author,
  user: UserRow,
  passwordHash: string,
  ownSessionId: number,
): Promise<void> {
  const changed = await tx
    .table(users, user.tenant_id)
    .where({ id: user.id, password_hash: user.password_hash })
    .update({ password_hash: passwordHash });
  if (!changed) throw new Refusal('ERR_WRONG_PASSWORD', { field: 'currentPassword' });
  await revokeCredentials(tx, user, ownSessionId);
  await audit(tx, author, 'user.changed', user.id, { fields: ['password'] });
}

export async function setLoginSchedule(
  tx: Tx,
  author: Author,
  id: number,
  { horarioLogin }: LoginSchedule,
): Promise<void> {
  await changeAccess(tx, author.tenantId);
  const user = await findUser(tx, author.tenantId, id);
  await tx.update(users, user, { login_schedule: horarioLogin && toJson(horarioLogin) });
  await requireAnAdmin(tx, author.tenantId);
  await audit(tx, author, 'user.changed', id, { fields: ['horarioLogin'] });
}

export async function saveConfigs(
  tx: Tx,
  tenantId: number,
  id: number,
  changes: Partial<UserConfigs>,
): Promise<UserConfigs> {
  const user = await findUser(tx, tenantId, id);
  const configs = { ...fromJson(user.configs), ...changes };
  await tx.update(users, user, { configs: toJson(configs) });
  return configs;
}

export async function revokeCredentials(
  tx: Tx,
  user: UserRow,
  keptSessionId?: number,
): Promise<void> {
  await endSessionsOf(tx, user, keptSessionId);
  await revokeLinksOf(tx, user);
}

async function showOut(tx: Tx, user: UserRow): Promise<void> {
  await revokeCredentials(tx, user);
  await tx.call(userLeft, user);
}

/**
 * An admin who was only invited does not count: the link may never be used. And one of them must
 * have no login hours, or there would be times when nobody could put those hours right.
 */
async function requireAnAdmin(tx: Tx, tenantId: number): Promise<void> {
  const admins = await tx
    .table(users, tenantId)
    .where({ profile: 'admin', is_active: true })
    .whereNotNull('password_hash');
  if (admins.length === 0) throw new Refusal('ERR_LAST_ADMIN');
  if (admins.every((admin) => admin.login_schedule !== null))
    throw new Refusal('ERR_LAST_ADMIN_HOURS');
}
