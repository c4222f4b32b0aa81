import type { Desk } from '../../desk/desk.ts';
import type { Feature } from '../../platform/platform.ts';

export const billingFeature = (_desk: Desk): Feature => ({});
