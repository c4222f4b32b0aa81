export const externalLimits = {
  configs: 100,
  /** For so long after a send, its statuses and the customer's messages are called back. */
  callbackDays: 30,
  idempotencyDays: 7,
  keyLength: 255,
  perPage: 100,
} as const;
