import { z } from 'zod';
import { endpoint } from './endpoint.ts';
import {
  Done,
  Email,
  Id,
  Ids,
  Instant,
  Name,
  Named,
  Password,
  Search,
  TimeOfDay,
} from './fields.ts';
import { MEDIA_PATH } from './files.ts';
import { MB } from './limits.ts';
import { profiles } from './permissions.ts';
import { QueueLabel } from './queues.ts';
import { SlaFilter } from './sla.ts';

export const PICTURE_BYTES = 20 * MB;
export const HIGHEST_TICKET_CAP = 1000;

/** What colleagues see of each other, beside the name. */
export const Presence = z.object({
  isOnline: z.boolean(),
  /** They are given no tickets meanwhile. */
  isPaused: z.boolean(),
  profilePictureUrl: z.string().nullable(),
});
export type Presence = z.infer<typeof Presence>;

export const User = z.object({
  ...Presence.shape,
  id: z.number(),
  name: z.string(),
  email: z.string(),
  profile: z.enum(profiles),
  queues: z.array(QueueLabel),
  /** The channels whose tickets the user sees. Empty means all of them. */
  whatsappIds: z.array(z.number()),
  ignoreWallet: z.boolean(),
  blockMultipleLogins: z.boolean(),
  /** Distribution gives them no tickets beyond this. Null is no cap. */
  maxOpenTickets: z.number().nullable(),
  hasLoginSchedule: z.boolean(),
  twoFactor: z.boolean(),
  inactive: z.boolean(),
  /** Invited, and has not chosen a password yet. */
  invited: z.boolean(),
  lastLoginAt: Instant.nullable(),
  lastOnlineAt: Instant.nullable(),
});
export type User = z.infer<typeof User>;

const fields = {
  name: Name,
  email: Email,
  password: Password,
  profile: z.enum(profiles),
  queueIds: Ids('queue'),
  whatsappIds: Ids('channel'),
  ignoreWallet: z.boolean(),
  blockMultipleLogins: z.boolean(),
  maxOpenTickets: z.number().int().min(1).max(HIGHEST_TICKET_CAP).nullable(),
};

export const NewUser = z.object({
  ...fields,
  password: fields.password.optional(),
  profile: fields.profile.default('user'),
  queueIds: fields.queueIds.default([]),
  whatsappIds: fields.whatsappIds.default([]),
  ignoreWallet: fields.ignoreWallet.default(false),
  blockMultipleLogins: fields.blockMultipleLogins.optional(),
  maxOpenTickets: fields.maxOpenTickets.optional(),
});
export type NewUser = z.infer<typeof NewUser>;

export const UserChanges = z.object({ ...fields, inactive: z.boolean() }).partial();
export type UserChanges = z.infer<typeof UserChanges>;

/** What the desk remembers for each user. A null `isDark` follows the device. */
export const UserConfigs = z.object({
  isDark: z.boolean().nullable(),
  filtrosAtendimento: z
    .object({
      showAll: z.boolean(),
      queuesIds: z.array(z.number()).max(200),
      whatsappIds: z.array(z.number()).max(200),
      tagsIds: z.array(z.number()).max(200),
      useradmId: z.number().nullable(),
      withUnreadMessages: z.boolean(),
      isNotAssignedUser: z.boolean(),
      includeNotQueueDefined: z.boolean(),
      sla: SlaFilter.nullable(),
    })
    .partial(),
  /** Signs their replies. Off unless set. */
  sign: z.boolean().optional(),
  /** A sound for new messages. On unless set. */
  sound: z.boolean().optional(),
});
export type UserConfigs = z.infer<typeof UserConfigs>;

export const SetupLink = z.object({ url: z.string(), expiresAt: Instant });
export type SetupLink = z.infer<typeof SetupLink>;

/** In the company's time zone. One that does not end after it starts runs into the next day. */
export const LoginDay = z.object({ allowed: z.boolean(), start: TimeOfDay, end: TimeOfDay });
export type LoginDay = z.infer<typeof LoginDay>;

export const OFFICE_WEEK: LoginDay[] = Array.from({ length: 7 }, (_, weekday) => ({
  allowed: weekday >= 1 && weekday <= 5,
  start: '08:00',
  end: '18:00',
}));

export const LoginSchedule = z.object({
  /** Sunday first. Null lets the user in at any hour. */
  horarioLogin: z.array(LoginDay).length(7).nullable().meta({ example: OFFICE_WEEK }),
});
export type LoginSchedule = z.infer<typeof LoginSchedule>;

export const Colleague = Named.extend({ ...Presence.shape, queueIds: z.array(z.number()) });
export type Colleague = z.infer<typeof Colleague>;

const params = z.object({ id: Id('user') });

export const listUsers = endpoint({
  method: 'GET',
  path: '/users',
  summary: "List the company's users, by name",
  access: 'users.manage',
  query: z.object({ searchParam: Search.optional() }),
  reply: z.object({ users: z.array(User), count: z.number(), hasMore: z.boolean() }),
});

export const listColleagues = endpoint({
  method: 'GET',
  path: '/users/colleagues',
  summary: 'The active users that a ticket can be transferred to',
  access: 'signed-in',
  reply: z.object({ users: z.array(Colleague) }),
});

export const getUser = endpoint({
  method: 'GET',
  path: '/users/{id}',
  summary: 'Read a user: oneself, or anyone for an admin',
  access: 'signed-in',
  params,
  reply: User,
});

export const createUser = endpoint({
  method: 'POST',
  path: '/users',
  summary: 'Create a user. Without a password, the reply has a one-time link for choosing one',
  access: 'users.manage',
  body: NewUser,
  reply: User.extend({ setupLink: SetupLink.nullable() }),
});

export const updateUser = endpoint({
  method: 'PUT',
  path: '/users/{id}',
  summary: "Change a user. Deactivating returns the user's tickets to their queues",
  access: 'users.manage',
  params,
  body: UserChanges,
  reply: User,
});

export const deleteUser = endpoint({
  method: 'DELETE',
  path: '/users/{id}',
  summary: 'Delete a user. Past tickets and messages keep the name',
  access: 'users.manage',
  params,
  reply: Done,
});

export const createSetupLink = endpoint({
  method: 'POST',
  path: '/users/{id}/setup-link',
  summary: 'Make a one-time link for choosing a password, in place of any earlier one',
  access: 'users.manage',
  params,
  reply: SetupLink,
});

export const updateUserConfigs = endpoint({
  method: 'PUT',
  path: '/users/{id}/configs',
  summary: "Save one's own theme and ticket filters",
  access: 'signed-in',
  whenExpired: true,
  params,
  body: UserConfigs.partial(),
  reply: UserConfigs,
});

export const getLoginSchedule = endpoint({
  method: 'GET',
  path: '/users/{id}/login-schedule',
  summary: "Read a user's login hours: one's own, or anyone's for an admin",
  access: 'signed-in',
  params,
  reply: LoginSchedule,
});

export const setLoginSchedule = endpoint({
  method: 'POST',
  path: '/users/{id}/login-schedule',
  summary: "Replace a user's login hours. Outside them the user is logged out",
  access: 'users.manage',
  params,
  body: LoginSchedule,
  reply: LoginSchedule,
});

export const setUserPicture = endpoint({
  method: 'PUT',
  path: '/users/{id}/picture',
  summary: "Upload a picture: one's own, or anyone's for an admin",
  access: 'signed-in',
  params,
  body: z.object({}),
  uploads: { file: PICTURE_BYTES, total: PICTURE_BYTES, count: 1 },
  reply: User,
});

export const removeUserPicture = endpoint({
  method: 'DELETE',
  path: '/users/{id}/picture',
  summary: "Remove a picture: one's own, or anyone's for an admin",
  access: 'signed-in',
  params,
  reply: User,
});

export const getUserPicture = endpoint({
  method: 'GET',
  path: `${MEDIA_PATH}/users/{id}`,
  summary: "A colleague's picture. Takes the download cookie as well as the access token",
  access: 'signed-in',
  whenExpired: true,
  params,
  reply: 'image/webp',
});

export const resetTwoFactor = endpoint({
  method: 'DELETE',
  path: '/users/{id}/two-factor',
  summary: "Turn off someone else's two-factor login, and end their sessions",
  access: 'users.manage',
  params,
  reply: User,
});
