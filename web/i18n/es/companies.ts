import type { companies as pt } from '../pt/companies.ts';

export const companies: typeof pt = {};
