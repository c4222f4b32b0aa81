export const companyErrors = {
  ERR_NO_PERMISSION_PREMIUM: [403, 'This is exclusive to the Premium edition'],
  ERR_NO_PERMISSION_RESELLER: [403, 'This needs a token from an authorized reseller'],
  ERR_RESELLER_TOKEN_INVALID: [400, 'This reseller token is wrong or was revoked'],
  ERR_NO_RESELLER_TOKEN_FOUND: [404, 'Reseller token not found'],
  ERR_NO_PLAN_FOUND: [404, 'Plan not found'],
  ERR_PLAN_IN_USE: [409, 'A plan cannot be deleted while a company has it'],
  ERR_MAIN_TENANT_UNLIMITED: [409, 'The main company has no plan, due date or closed features'],
  ERR_CANNOT_ENTER_COMPANY: [409, 'Only another company that is active can be entered'],
  ERR_NOT_AS_SUPPORT: [403, "Support cannot change the profile of a company's admin"],
} as const;
