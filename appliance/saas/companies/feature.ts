import type { Desk } from '../../desk/desk.ts';
import type { Feature } from '../../platform/platform.ts';

export const companiesFeature = (_desk: Desk): Feature => ({});
