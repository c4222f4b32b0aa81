import type { Feature } from '../../platform/platform.ts';
import { dropDeletedBoard } from '../crm/lanes.ts';
import { crmRoutes } from '../crm/routes.ts';
import { cards, lanes } from '../crm/tables.ts';
import type { Desk } from '../desk.ts';
import { contactPresenters } from './events.ts';
import { unusedNamesSweep } from './extra-fields.ts';
import { extraNames } from './tables.ts';

export const contactsFeature = (desk: Desk): Feature => ({
  tables: [extraNames, lanes, cards],
  routes: [...crmRoutes(desk)],
  workers: [unusedNamesSweep(desk.db)],
  presenters: contactPresenters,
  hooks: [dropDeletedBoard],
});
