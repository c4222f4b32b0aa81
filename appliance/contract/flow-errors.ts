export const flowErrors = {
  ERR_AUTO_REPLY_RELATIONED_TICKET: [409, 'A flow used in tickets cannot be deleted'],
  ERR_NO_AUTO_REPLY_FOUND: [404, 'Flow not found'],
  ERR_NO_STEP_AUTO_REPLY_FOUND: [404, 'Flow step not found'],
} as const;
