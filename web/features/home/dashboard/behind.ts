import type {
  Dashboard,
  DashboardQuery,
  MilestoneKind,
} from '../../../../appliance/contract/dashboard.ts';
import type { Days } from '../../../../appliance/contract/reports.ts';
import { encodeUrl, type Fields } from '../../../api/encode.ts';
import { addDays } from '../../../i18n/wall-clock.ts';

export const TICKETS_REPORT = 'relatorio-tickets';

/** Gives the address of the tickets that a figure counts. */
export type Behind = (kind: MilestoneKind, narrower?: Fields) => string;

/** What each part of the dashboard is drawn from. */
export interface View {
  data: Dashboard;
  behind: Behind;
}

export const behindOf =
  ({ startDate, endDate }: Days, query: DashboardQuery): Behind =>
  (kind, narrower) =>
    encodeUrl(
      `/relatorios/${TICKETS_REPORT}`,
      {},
      { ...query, startDate, endDate, kind, ...narrower },
    ).slice(1);

/** The filter for one point of the timeline. */
export function pointOf({ timeline, startDate, endDate }: Dashboard, label: string): Fields {
  if (timeline.step === 'hour')
    return { hour: new Date(startDate).getUTCDay() * 24 + Number(label) };
  if (timeline.step === 'day') return { startDate: label, endDate: label };
  const nextMonth = addDays(`${label}-01T00:00`, 31).slice(0, 7);
  const [first, last] = [`${label}-01`, addDays(`${nextMonth}-01T00:00`, -1).slice(0, 10)];
  return {
    startDate: first < startDate ? startDate : first,
    endDate: last > endDate ? endDate : last,
  };
}
