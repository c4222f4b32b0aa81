import type { sla as pt } from '../pt/sla.ts';

export const sla: typeof pt = {
  goals: { firstReply: 'Primera respuesta', resolution: 'Resolución' },
  targets: {
    title: 'Plazos de atención (SLA)',
    column: 'Plazos',
    hint: 'Los plazos corren solo en el horario de atención y se detienen mientras atiende un chatbot. Los supervisores reciben una alerta poco antes de que venzan.',
    firstReply: 'Dar la primera respuesta en un máximo de',
    resolution: 'Resolver en un máximo de',
    none: 'Sin plazo',
    unit: '{{goal}}: unidad',
    minutes: 'minutos hábiles',
    hours: 'horas hábiles',
    range: 'Usa de {{min}} minutos a {{max, number}} horas, o déjalo en blanco',
  },
  filter: {
    label: 'Plazo (SLA)',
    any: 'Cualquiera',
    atRisk: 'Por vencer o vencido',
    missed: 'Solo vencidos',
  },
  alerts: {
    title: 'Alertas de plazo',
    unread_one: 'Alertas de plazo: {{count}} sin leer',
    unread_other: 'Alertas de plazo: {{count}} sin leer',
    readAll: 'Marcar como leídas',
    near: '{{goal}}: vence el {{when}}',
    missed: '{{goal}}: venció el {{when}}',
    met: '{{goal}}: se cumplió a tiempo',
    eased: '{{goal}}: ya no está por vencer',
  },
};
