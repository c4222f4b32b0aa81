import type { crm as pt } from '../pt/crm.ts';

export const crm: typeof pt = {};
