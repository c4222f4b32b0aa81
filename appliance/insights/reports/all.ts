import { auditReports } from '../audit/reports.ts';
import type { Report } from '../frame/report.ts';
import { attainmentReport } from '../sla/attainment-report.ts';
import { deadlinesReport } from '../sla/deadlines-report.ts';
import { notesReport } from './notes.ts';
import { protocolsReport } from './protocols.ts';

/** In the order of the list of reports. */
export const reports: Report[] = [
  attainmentReport,
  deadlinesReport,
  protocolsReport,
  notesReport,
  ...auditReports(() => reports),
];
