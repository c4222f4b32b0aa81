import type { companyErrors as pt } from '../pt/company-errors.ts';

export const companyErrors: typeof pt = {};
