import type { Feature } from '../../platform/platform.ts';
import type { Desk } from '../../desk/desk.ts';

export const campaignsFeature = (_desk: Desk): Feature => ({});
