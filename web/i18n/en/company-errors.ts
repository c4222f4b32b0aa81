import type { companyErrors as pt } from '../pt/company-errors.ts';

export const companyErrors: typeof pt = {
  ERR_NO_PERMISSION_PREMIUM: {
    description: 'This is exclusive to the Premium edition',
    detail: 'Contact support to change your plan.',
  },
  ERR_NO_PERMISSION_RESELLER: {
    description: 'This needs a reseller token',
    detail: 'Ask an authorized reseller for one.',
  },
  ERR_RESELLER_TOKEN_INVALID: {
    description: 'The token is wrong or was revoked',
    detail: 'Check it with your reseller.',
  },
  ERR_NO_RESELLER_TOKEN_FOUND: {
    description: 'Token not found',
    detail: 'It may have been revoked already.',
  },
  ERR_NO_PLAN_FOUND: { description: 'Plan not found', detail: 'It may have been deleted.' },
  ERR_PLAN_IN_USE: {
    description: 'Companies have this plan',
    detail: 'Move them to another before deleting it.',
  },
  ERR_MAIN_TENANT_UNLIMITED: {
    description: 'The main company has no limits',
    detail: 'It has no plan, no due date, and every feature.',
  },
  ERR_CANNOT_ENTER_COMPANY: {
    description: 'This company cannot be entered',
    detail: 'Only another company that is active can be.',
  },
  ERR_NOT_AS_SUPPORT: {
    description: "Support cannot change the admin's profile",
    detail: 'Only they can do that.',
  },
};
