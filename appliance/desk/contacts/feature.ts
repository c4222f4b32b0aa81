import type { Feature } from '../../platform/platform.ts';
import { dropDeletedBoard } from '../crm/lanes.ts';
import { crmRoutes } from '../crm/routes.ts';
import { cards, lanes } from '../crm/tables.ts';
import type { Desk } from '../desk.ts';
import { importWorkers } from '../imports/jobs.ts';
import { sheetRoutes } from '../imports/routes.ts';
import { contactImports, rejectedRows } from '../imports/tables.ts';
import { erasureSweep } from '../privacy/erasure.ts';
import { privacyRoutes } from '../privacy/routes.ts';
import { bulkRoutes } from './bulk-routes.ts';
import { contactPresenters } from './events.ts';
import { unusedNamesSweep } from './extra-fields.ts';
import { extraNames } from './tables.ts';

export const contactsFeature = (desk: Desk): Feature => ({
  tables: [extraNames, lanes, cards, contactImports, rejectedRows],
  routes: [...bulkRoutes(desk), ...privacyRoutes(desk), ...crmRoutes(desk), ...sheetRoutes(desk)],
  workers: [unusedNamesSweep(desk.db), erasureSweep(desk), ...importWorkers(desk)],
  presenters: contactPresenters,
  hooks: [dropDeletedBoard],
});
