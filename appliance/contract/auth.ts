import { z } from 'zod';
import { endpoint } from './endpoint.ts';
import { closures, features } from './features.ts';
import { Done, Email, Name, Password } from './fields.ts';
import { limits } from './limits.ts';
import { permissions, profiles } from './permissions.ts';
import { QueueLabel } from './queues.ts';
import { NewLocale, Tenant } from './tenants.ts';
import { UserConfigs } from './users.ts';

/** Who is signed in, and what they may do. */
export const Account = z.object({
  userId: z.number(),
  username: z.string(),
  email: z.string(),
  profile: z.enum(profiles),
  profilePictureUrl: z.string().nullable(),
  isPaused: z.boolean(),
  tenantId: z.number(),
  tenantName: z.string(),
  tenant: Tenant,
  queues: z.array(QueueLabel),
  configs: UserConfigs,
  permissions: z.array(z.enum(permissions)),
  closedFeatures: z.partialRecord(z.enum(features), z.enum(closures)),
  /** Set while the platform's staff work as this user. */
  visitEndsAt: z.string().nullable(),
});
export type Account = z.infer<typeof Account>;

export const Login = Account.extend({ token: z.string() });
export type Login = z.infer<typeof Login>;

export const NewCompany = NewLocale.extend({
  company: Name,
  name: Name,
  email: Email,
  password: Password,
});
export type NewCompany = z.infer<typeof NewCompany>;

/** Six digits from the authenticator, or a recovery code. */
export const SecondFactor = z.string().trim().min(1).max(40);

const tokenSetup = z.string().min(1).max(200);

export const login = endpoint({
  method: 'POST',
  path: '/auth/login',
  summary: 'Log in. Also sets the cookies that refresh and downloads use',
  access: 'public',
  body: z.object({
    email: z.string().trim().toLowerCase().min(1).max(254),
    password: z.string().min(1).max(limits.passwordLength.max),
    /** Needed by users with two-factor login. */
    code: SecondFactor.optional(),
  }),
  reply: Login,
});

export const refreshToken = endpoint({
  method: 'POST',
  path: '/auth/refresh_token',
  summary: 'Trade the session cookie for a new access token',
  access: 'public',
  reply: z.object({ token: z.string() }),
});

export const logout = endpoint({
  method: 'POST',
  path: '/auth/logout',
  summary: 'End the session that the access token or the cookie names',
  access: 'public',
  reply: Done,
});

export const returnFromCompany = endpoint({
  method: 'POST',
  path: '/auth/return',
  summary: "Leave the company that was entered, and go back to the cookie's own session",
  access: 'public',
  reply: Login,
});

export const getAccount = endpoint({
  method: 'GET',
  path: '/auth/me',
  summary: 'The signed-in user',
  access: 'signed-in',
  whenExpired: true,
  reply: Account,
});

export const getSetupStatus = endpoint({
  method: 'GET',
  path: '/auth/setup',
  summary: 'Whether the appliance has its first company',
  access: 'public',
  reply: z.object({ ready: z.boolean() }),
});

export const inspectSetupLink = endpoint({
  method: 'POST',
  path: '/auth/setup/inspect',
  summary: 'What a one-time link (`/#/setup?tokenSetup=…`) is for',
  access: 'public',
  body: z.object({ tokenSetup }),
  reply: z.discriminatedUnion('purpose', [
    z.object({ purpose: z.literal('company') }),
    z.object({
      purpose: z.literal('password'),
      name: z.string(),
      email: z.string(),
      company: z.string(),
      /** Using the link also takes a code. */
      twoFactor: z.boolean(),
    }),
  ]),
});

export const setUpCompany = endpoint({
  method: 'POST',
  path: '/auth/setup/company',
  summary: "Use the first start's link to create the main company and its admin, and log in",
  access: 'public',
  body: NewCompany.extend({ tokenSetup }),
  reply: Login,
});

export const setUpPassword = endpoint({
  method: 'POST',
  path: '/auth/setup/password',
  summary: "Use a user's link to choose a password, and log in",
  access: 'public',
  body: z.object({ tokenSetup, password: Password, code: SecondFactor.optional() }),
  reply: Login,
});
