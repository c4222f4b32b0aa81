import type { payments as pt } from '../pt/payments.ts';

export const payments: typeof pt = {};
