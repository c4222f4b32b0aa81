import type { Feature, Platform } from '../../platform/platform.ts';
import { allowanceIn } from './allowance.ts';
import { mediaExpirySweep } from './expiry.ts';

export function storageFeature(platform: Platform): Feature {
  platform.files.allowance = allowanceIn(platform.db);
  return { workers: [mediaExpirySweep(platform)] };
}
