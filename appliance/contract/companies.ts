import { z } from 'zod';
import { Login } from './auth.ts';
import { ChannelStatus, ChannelType } from './channels.ts';
import { Features } from './editions.ts';
import { endpoint } from './endpoint.ts';
import { Done, Email, Flag, Id, Instant, Name, Named, Password, TimeOfDay } from './fields.ts';
import { NewLocale, Recurrence } from './tenants.ts';
import { User } from './users.ts';

export const VISIT_MINUTES = 60;
export const VISITS_SHOWN = 10;

const Standing = z.enum(['active', 'inactive', 'deleting']);

export const Company = z.object({
  id: z.number(),
  name: z.string(),
  phone: z.string().nullable(),
  email: z.string().nullable(),
  document: z.string().nullable(),
  planId: z.number().nullable(),
  plan: Named.nullable(),
  status: Standing,
  dueDate: z.iso.date().nullable(),
  dueTime: z.string().nullable(),
  /** Past its due date and its days of grace. */
  expired: z.boolean(),
  recurrence: Recurrence,
  /** Taken off its menu. */
  hiddenFeatures: Features,
  /** The reseller whose token it entered. */
  reseller: z.string().nullable(),
  users: z.number(),
  connections: z.number(),
  createdAt: Instant,
});
export type Company = z.infer<typeof Company>;

/** As people type it. */
const Typed = z.string().trim().min(1).max(40);

export const CompanyChanges = z
  .object({
    name: Name,
    phone: Typed.nullable(),
    email: Email.nullable(),
    /** A CPF or CNPJ. */
    document: Typed.nullable(),
    planId: Id('plan').nullable(),
    dueDate: z.iso.date().nullable(),
    /** When the due date ends, in the company's time zone. Null is the end of that day. */
    dueTime: TimeOfDay.nullable(),
    recurrence: Recurrence,
  })
  .partial();
export type CompanyChanges = z.infer<typeof CompanyChanges>;

/** Its admin logs in with `email`. With a plan and no `dueDate`, the first month is included. */
export const CompanyFounding = CompanyChanges.extend({
  ...NewLocale.shape,
  name: Name,
  adminName: Name,
  email: Email,
  password: Password,
});
export type CompanyFounding = z.infer<typeof CompanyFounding>;

const Totals = z.object({
  users: z.number(),
  connections: z.number(),
  contacts: z.number(),
  tickets: z.number(),
  messages: z.number(),
});
export type Totals = z.infer<typeof Totals>;

const Room = z.object({ freeBytes: z.number(), totalBytes: z.number() });

const params = z.object({ id: Id('company') });

export const listCompanies = endpoint({
  method: 'GET',
  path: '/admin/tenants',
  summary: 'List the companies',
  access: 'platform.manage',
  query: z.object({ status: Standing.optional(), expired: Flag.optional() }),
  reply: z.object({ tenants: z.array(Company) }),
});

export const createCompany = endpoint({
  method: 'POST',
  path: '/admin/tenants',
  summary: 'Create a company with its admin',
  access: 'platform.manage',
  body: CompanyFounding,
  reply: Company,
});

export const updateCompany = endpoint({
  method: 'PUT',
  path: '/admin/empresa/{id}',
  summary: "Change a company's details, plan or due date",
  access: 'platform.manage',
  params,
  body: CompanyChanges,
  reply: Company,
});

export const setCompanyStatus = endpoint({
  method: 'PUT',
  path: '/admin/status/tenant/{id}',
  summary: 'Activate or deactivate a company',
  access: 'platform.manage',
  params,
  body: z.object({ status: z.enum(['active', 'inactive']) }),
  reply: Company,
});

export const addMonth = endpoint({
  method: 'POST',
  path: '/admin/tenantsMonth/{id}',
  summary: 'Add a month to the due date, or to today if that is later',
  access: 'platform.manage',
  params,
  reply: Company,
});

export const deleteCompany = endpoint({
  method: 'DELETE',
  path: '/admin/tenants/{id}',
  summary: 'Close a company at once, and erase its data and files in the background',
  access: 'platform.manage',
  params,
  reply: Done,
});

export const setMenuPermissions = endpoint({
  method: 'PUT',
  path: '/admin/tenant/{id}/menu-permissions',
  summary: 'Choose the features that a company goes without',
  access: 'platform.manage',
  params,
  body: z.object({ hiddenFeatures: Features }),
  reply: Company,
});

export const getCompanyStats = endpoint({
  method: 'GET',
  path: '/admin/tenants/stats/{id}',
  summary: "A company's totals, and the latest times that support entered it",
  access: 'platform.manage',
  params,
  reply: Totals.extend({
    lastLoginAt: Instant.nullable(),
    visits: z.array(z.object({ id: z.number(), name: z.string(), at: Instant })),
  }),
});

export const getCompanyStorage = endpoint({
  method: 'GET',
  path: '/admin/tenants/storage/{id}',
  summary: "The size of a company's message files and call recordings, and its plan's quota",
  access: 'platform.manage',
  params,
  reply: z.object({ usedBytes: z.number(), quotaBytes: z.number().nullable() }),
});

export const listCompanyUsers = endpoint({
  method: 'GET',
  path: '/admin/users/{id}',
  summary: 'List the users of the company with this id',
  access: 'platform.manage',
  params,
  reply: z.object({ users: z.array(User) }),
});

export const setUserPassword = endpoint({
  method: 'PUT',
  path: '/admin/users/{id}',
  summary: "Change the password of any company's user, which ends their sessions",
  access: 'platform.manage',
  params: z.object({ id: Id('user') }),
  body: z.object({ password: Password }),
  reply: Done,
});

export const countUsers = endpoint({
  method: 'GET',
  path: '/admin/userstotal',
  summary: 'How many active users the appliance has',
  access: 'platform.manage',
  reply: z.object({ total: z.number() }),
});

export const listCompanyChannels = endpoint({
  method: 'GET',
  path: '/admin/channels',
  summary: 'List the unarchived channels of every company, or of one',
  access: 'platform.manage',
  query: z.object({ tenantId: Id('company').optional() }),
  reply: z.object({
    channels: z.array(
      Named.extend({ tenantId: z.number(), type: ChannelType, status: ChannelStatus }),
    ),
  }),
});

export const restartCompanyChannel = endpoint({
  method: 'POST',
  path: '/admin/whatsapp/restart',
  summary: "Restart any company's channel",
  access: 'platform.manage',
  body: z.object({ whatsappId: Id('channel') }),
  reply: Done,
});

export const enterCompany = endpoint({
  method: 'POST',
  path: '/admin/tenants/{id}/enter',
  summary: "Work as a company's admin for an hour. It is audited, and `/auth/return` ends it",
  access: 'platform.manage',
  params,
  reply: Login,
});

export const getOverview = endpoint({
  method: 'GET',
  path: '/admin/overview',
  summary: "The appliance's totals",
  access: 'platform.manage',
  reply: Totals.extend({
    companies: z.object({
      total: z.number(),
      active: z.number(),
      expired: z.number(),
      inactive: z.number(),
    }),
  }),
});

export const getServer = endpoint({
  method: 'GET',
  path: '/admin/server',
  summary: 'The version, uptime and load of the server that answers',
  access: 'platform.manage',
  reply: z.object({
    version: z.string(),
    uptimeSeconds: z.number(),
    memory: Room.extend({ processBytes: z.number() }),
    cpu: z.object({ cores: z.number(), busy: z.number().min(0).max(1) }),
    disk: Room,
    databaseBytes: z.number(),
  }),
});
