import type { Metrics, MilestoneKind } from '../../../../appliance/contract/dashboard.ts';
import type { ValueType } from '../../../../appliance/contract/reports.ts';

interface Shown {
  name: keyof Metrics;
  type: ValueType;
  /** The tickets behind it. */
  kind: MilestoneKind;
  /** Which way is good: up, down, or neither. */
  better: 1 | -1 | 0;
}

/** The cards, and the team table's columns. */
export const shownMetrics = [
  { name: 'created', type: 'number', kind: 'created', better: 0 },
  { name: 'resolved', type: 'number', kind: 'resolved', better: 1 },
  { name: 'rating', type: 'decimal', kind: 'rated', better: 1 },
  { name: 'waitSeconds', type: 'duration', kind: 'taken', better: -1 },
  { name: 'firstReplySeconds', type: 'duration', kind: 'replied', better: -1 },
  { name: 'handlingSeconds', type: 'duration', kind: 'resolved', better: -1 },
] as const satisfies Shown[];
