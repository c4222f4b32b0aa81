import type { Feature } from '../../platform/platform.ts';
import type { Desk } from '../../desk/desk.ts';

export const flowsFeature = (_desk: Desk): Feature => ({});
