import type { campaigns as pt } from '../pt/campaigns.ts';

export const campaigns: typeof pt = {};
