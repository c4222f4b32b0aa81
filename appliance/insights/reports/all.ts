import { auditReports } from '../audit/reports.ts';
import type { Report } from '../frame/report.ts';
import { attainmentReport } from '../sla/attainment-report.ts';
import { deadlinesReport } from '../sla/deadlines-report.ts';
import { callReports } from './calls.ts';
import {
  contactListReport,
  contactsByStateReport,
  contactsByTagReport,
  contactsByWalletReport,
} from './contacts.ts';
import { contactsByTunnelReport, followUpsReport } from './follow-ups.ts';
import { contactsByLaneReport } from './lanes.ts';
import { notesReport } from './notes.ts';
import { protocolsReport } from './protocols.ts';
import { ratingsReport } from './ratings.ts';
import { schedulesReport } from './schedules.ts';
import { ticketsReport } from './tickets.ts';
import { usersReport } from './users.ts';

/** In the order of the list of reports. */
export const reports: Report[] = [
  ticketsReport,
  usersReport,
  ratingsReport,
  attainmentReport,
  deadlinesReport,
  protocolsReport,
  notesReport,
  ...callReports,
  contactListReport,
  contactsByTagReport,
  contactsByLaneReport,
  contactsByTunnelReport,
  contactsByWalletReport,
  contactsByStateReport,
  schedulesReport,
  followUpsReport,
  ...auditReports(() => reports),
];
