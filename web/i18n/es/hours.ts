import type { hours as pt } from '../pt/hours.ts';

export const hours: typeof pt = {
  title: 'Horario de atención',
  description:
    'Quien escribe fuera de horario recibe un aviso, y su ticket espera en la cola. Zona: {{zone}}.',
  week: 'Semana',
  whose: 'Horario de',
  openNow: 'Abierto ahora',
  closedNow: 'Cerrado ahora',
  closed: 'Cerrado',
  saved: 'Horario guardado.',
  copyMonday: 'Copiar el lunes a los días hábiles',
  message: 'Mensaje de fuera de horario',
  messagePlaceholder: 'Ej.: Ahora estamos cerrados. Respondemos desde las 8.',
  company: {
    name: 'Toda la empresa',
    hasWeek: 'Atender solo en ciertos horarios',
    hasWeekHint: 'Desactivado, la empresa atiende siempre, salvo en festivos.',
    messageHint: 'En blanco, no se envía nada.',
  },
  queue: {
    name: 'Cola {{name}}',
    hasWeek: 'Usar un horario propio',
    hasWeekHint: 'Desactivado, la cola sigue el horario de la empresa.',
    messageHint: 'En blanco, vale el de la empresa.',
  },
  periods: {
    from: '{{name}}: inicio del periodo {{number}}',
    to: '{{name}}: fin del periodo {{number}}',
    remove: '{{name}}: quitar el periodo {{number}}',
    add: 'Periodo',
    nextDay: 'termina al día siguiente',
    allDay: '24 horas',
  },
  holidays: {
    title: 'Festivos',
    new: 'Nuevo festivo',
    edit: 'Editar festivo',
    namePlaceholder: 'Ej.: Navidad',
    date: 'Fecha',
    dayAndMonth: 'Día y mes',
    year: 'Año',
    everyYear: 'Cada año',
    yearly: '{{date}}, cada año',
    hours: 'Horario',
    closedAllDay: 'Cerrado todo el día',
    message: 'Mensaje',
    messageHint: 'En blanco, vale el mensaje de fuera de horario.',
    empty: {
      title: 'Aún no hay festivos',
      description: 'Agrega los días en que todas las colas cierran o tienen horario reducido.',
    },
    delete: {
      title: '¿Eliminar el festivo {{name}}?',
      description: 'Ese día vuelve a valer el horario de la semana.',
    },
  },
};
