import { addDemoCampaign } from '../automation/campaigns/demo.ts';
import { addDemoFlow } from '../automation/flows/demo.ts';
import { addDemoTunnels } from '../automation/follow-ups/demo.ts';
import { MAIN_TENANT_ID } from '../contract/tenants.ts';
import { fillWithDemo } from '../desk/demo/fill.ts';
import type { DemoSize } from '../desk/demo/plan.ts';
import { settle } from '../insights/metrics/settle.ts';
import { refreshStatistics } from '../platform/db/catalogue.ts';
import { addDemoTargets } from '../insights/sla/demo.ts';
import type { Platform } from '../platform/platform.ts';
import { addDemoCalls } from '../voice/demo.ts';

/** The desk's history is most of the work. */
const HISTORY_SHARE = 0.8;

/** The desk's invented history, and then what the areas above it make of that. */
export async function addDemo(
  platform: Platform,
  size: DemoSize,
  report: (done: number) => void,
): Promise<void> {
  const { db } = platform;
  await fillWithDemo(platform, size, (done) => report(done * HISTORY_SHARE));
  for (const add of [addDemoTunnels, addDemoCampaign, addDemoFlow])
    await db.write((tx) => add(tx, MAIN_TENANT_ID));
  await db.write((tx) => refreshStatistics(tx, platform.tables()));
  await addDemoTargets(db, MAIN_TENANT_ID);
  await db.write((tx) => addDemoCalls(tx, MAIN_TENANT_ID));
  await settle(db, MAIN_TENANT_ID);
  report(1);
}
