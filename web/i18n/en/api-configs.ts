import type { apiConfigs as pt } from '../pt/api-configs.ts';

export const apiConfigs: typeof pt = {};
