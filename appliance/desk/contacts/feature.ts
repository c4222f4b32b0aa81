import type { Feature } from '../../platform/platform.ts';
import type { Desk } from '../desk.ts';

export const contactsFeature = (_desk: Desk): Feature => ({});
