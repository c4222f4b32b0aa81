import type { followUps as pt } from '../pt/follow-ups.ts';

export const followUps: typeof pt = {};
