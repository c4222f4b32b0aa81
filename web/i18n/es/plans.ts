import type { plans as pt } from '../pt/plans.ts';

export const plans: typeof pt = {};
