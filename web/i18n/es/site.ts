import type { site as pt } from '../pt/site.ts';

export const site: typeof pt = {};
