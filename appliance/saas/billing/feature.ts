import { MINUTE } from '../../platform/clock.ts';
import { sweep } from '../../platform/jobs/job.ts';
import type { Feature } from '../../platform/platform.ts';
import type { Billing } from './billing.ts';
import { followContracts } from './issuing.ts';
import { paymentRoutes } from './payment-routes.ts';
import { sendReminders } from './reminders.ts';
import { invoiceRoutes } from './routes.ts';
import { charges, invoices } from './tables.ts';
import { chargeWatcher } from './watching.ts';

export const billingFeature = (billing: Billing): Feature => ({
  tables: [invoices, charges],
  routes: [...invoiceRoutes(billing), ...paymentRoutes(billing)],
  workers: [
    sweep('invoices.due', MINUTE, async () => {
      await followContracts(billing);
      await sendReminders(billing);
    }),
  ],
  services: [chargeWatcher(billing)],
});
