import type { Doorway } from '../../accounts/sessions/doorway.ts';
import { emailClaimed, emailTaken } from '../../accounts/users/actions.ts';
import { MAIN_TENANT_ID } from '../../contract/tenants.ts';
import type { Desk } from '../../desk/desk.ts';
import { on } from '../../platform/hooks.ts';
import type { Feature } from '../../platform/platform.ts';
import { editionRoutes, resellerClients, resellerTokens } from './editions.ts';
import { figureRoutes } from './figures.ts';
import { companyRoutes } from './routes.ts';
import { supportRoutes } from './support.ts';

export const companiesFeature = (desk: Desk, doorway: Doorway): Feature => ({
  tables: [resellerTokens, resellerClients],
  routes: [
    ...companyRoutes(desk),
    ...supportRoutes(desk, doorway),
    ...figureRoutes(desk),
    ...editionRoutes(desk),
  ],
  hooks: [
    // It gets the same refusal as an email in use, so that nobody learns which ones are support's.
    on(emailClaimed, async (_tx, { tenant_id, email }) => {
      if (tenant_id !== MAIN_TENANT_ID && desk.config.supportEmails.includes(email))
        throw emailTaken();
    }),
  ],
});
