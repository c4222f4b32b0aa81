import type { billingErrors as pt } from '../pt/billing-errors.ts';

export const billingErrors: typeof pt = {};
