import type { integrations as pt } from '../pt/integrations.ts';

export const integrations: typeof pt = {};
