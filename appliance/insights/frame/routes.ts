import { audit, authorOf } from '../../accounts/audit/audit.ts';
import { tenantOf } from '../../accounts/tenants/tenants.ts';
import { Refusal } from '../../contract/errors.ts';
import * as api from '../../contract/reports.ts';
import type { Actor } from '../../platform/actor.ts';
import { route } from '../../platform/http/route.ts';
import type { Platform } from '../../platform/platform.ts';
import { ask } from './asking.ts';
import { requireFit, sendReport } from './files.ts';
import { presentEntry, presentForm, presentTable } from './present.ts';
import type { Report, Viewing } from './report.ts';

const refusalOf = ({ permission, feature }: Report, actor: Actor) =>
  !permission || actor.permissions.has(permission)
    ? feature && actor.closedFeatures[feature]
    : 'ERR_NO_PERMISSION';

export function reportRoutes({ db, clock }: Platform, reports: Report[]) {
  function accessReport({ actor, params }: { actor: Actor; params: { name: string } }): Report {
    const report = reports.find(({ name }) => name === params.name);
    if (!report) throw new Refusal('ERR_NOT_FOUND');
    const refusal = refusalOf(report, actor);
    if (refusal) throw new Refusal(refusal);
    return report;
  }

  async function viewingOf(call: { actor: Actor; query: api.ReportQuery }): Promise<Viewing> {
    const tenant = await tenantOf(db, call.actor.tenantId);
    const language = call.query.language ?? tenant.language;
    return { db, viewer: call.actor, tenant, language, now: clock.now() };
  }

  return [
    route(api.listReports, async (call) => {
      const viewing = await viewingOf(call);
      const open = reports.filter((report) => !refusalOf(report, call.actor));
      return { reports: open.map((report) => presentEntry(report, viewing)) };
    }),

    route(api.getReportForm, async (call) =>
      presentForm(accessReport(call), await viewingOf(call)),
    ),

    route(api.getReport, async (call) => {
      const report = accessReport(call);
      return presentTable(report, ask(report, await viewingOf(call), call.query), call.query);
    }),

    route(
      api.exportReport,
      async (call) => {
        const { format, language: _, ...filter } = call.query;
        const report = accessReport(call);
        const asked = ask(report, await viewingOf(call), call.query);
        const rows = await report.rows(asked);
        if (format === 'xlsx') await requireFit(rows);
        const details = { report: report.name, format, filter: Object.keys(filter) };
        await db.write((tx) => audit(tx, authorOf(call), 'report.exported', null, details));
        return sendReport(call.h, { report, asked, rows }, format);
      },
      { acceptsCookie: true },
    ),
  ];
}
