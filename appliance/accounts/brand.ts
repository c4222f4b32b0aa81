import { Brand } from '../contract/site-admin.ts';
import { BUILT_IN } from '../contract/site.ts';
import { PlatformOption } from './platform-options.ts';

export const brandOption = new PlatformOption('brand', Brand, { name: BUILT_IN.name, color: null });
