import { auditReports } from '../audit/reports.ts';
import type { Report } from '../frame/report.ts';
import { notesReport } from './notes.ts';
import { protocolsReport } from './protocols.ts';

/** In the order of the list of reports. */
export const reports: Report[] = [protocolsReport, notesReport, ...auditReports(() => reports)];
