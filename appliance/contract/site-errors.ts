export const siteErrors = {
  ERR_PLAN_NOT_OFFERED: [404, 'This plan is not offered at signup'],
  ERR_NO_MAIL: [409, 'The platform has no mail server'],
  ERR_MAIL_REFUSED: [424, 'The email could not be sent'],
  ERR_RECOVERY_CODE_INVALID: [400, 'The code is wrong, used or expired'],
  ERR_STORAGE_FULL: [413, "The company's storage is full"],
  ERR_NO_HELP_FOUND: [404, 'Help entry not found'],
} as const;
