export const billingErrors = {} as const;
