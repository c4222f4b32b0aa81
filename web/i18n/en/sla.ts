import type { sla as pt } from '../pt/sla.ts';

export const sla: typeof pt = {
  goals: { firstReply: 'First reply', resolution: 'Resolution' },
  targets: {
    title: 'Service targets (SLA)',
    column: 'Targets',
    hint: 'Targets run only in business hours, and stop while a chatbot answers. Supervisors get an alert shortly before one is due.',
    firstReply: 'Send the first reply within',
    resolution: 'Resolve within',
    none: 'No target',
    unit: '{{goal}}: unit',
    minutes: 'business minutes',
    hours: 'business hours',
    range: 'Use from {{min}} minutes to {{max, number}} hours, or leave it blank',
  },
  filter: {
    label: 'Deadline (SLA)',
    any: 'Any',
    atRisk: 'Nearly due or overdue',
    missed: 'Only overdue',
  },
  alerts: {
    title: 'Deadline alerts',
    unread_one: 'Deadline alerts: {{count}} unread',
    unread_other: 'Deadline alerts: {{count}} unread',
    readAll: 'Mark as read',
    near: '{{goal}}: due {{when}}',
    missed: '{{goal}}: was due {{when}}',
    met: '{{goal}}: done in time',
    eased: '{{goal}}: no longer nearly due',
  },
};
