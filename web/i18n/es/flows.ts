import type { flows as pt } from '../pt/flows.ts';

export const flows: typeof pt = {};
