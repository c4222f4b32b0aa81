import type { Doorway } from '../../accounts/sessions/doorway.ts';
import type { Feature, Platform } from '../../platform/platform.ts';
import { helpEntries, helpRoutes } from './help.ts';
import { brandPictures } from './pictures.ts';
import { siteRoutes } from './routes.ts';
import { signupRoutes } from './signup.ts';

export const siteFeature = (platform: Platform, doorway: Doorway): Feature => ({
  tables: [brandPictures, helpEntries],
  routes: [...siteRoutes(platform), ...helpRoutes(platform), ...signupRoutes(platform, doorway)],
});
