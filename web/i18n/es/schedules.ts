import type { schedules as pt } from '../pt/schedules.ts';

export const schedules: typeof pt = {
  title: 'Mensajes programados',
  description: 'Mensajes que salen solos a la hora marcada.',
  new: 'Programar mensaje',
  edit: 'Editar mensaje programado',
  submit: 'Programar',
  contact: 'Contacto',
  needsContact: 'Elige el contacto',
  channel: 'Canal',
  noChannel: 'Ninguno de tus canales llega a este contacto.',
  message: 'Mensaje',
  when: 'Cuándo',
  zone: 'En la zona horaria de la empresa: {{zone}}.',
  quick: {
    soon: 'En 30 minutos',
    tomorrow: 'Mañana',
    nextWeek: 'La próxima semana',
  },
  repeat: 'Repetir',
  periods: {
    never: 'No repetir',
    weekly: 'Cada semana',
    biweekly: 'Cada dos semanas',
    monthly: 'Cada mes',
    bimonthly: 'Cada dos meses',
  },
  repeatCount: 'Cuántas veces más',
  repeatHint: 'Hasta {{most}}, además del primer envío.',
  turn: '{{period}} · {{turn}} de {{turns}}',
  onlyThis: 'El cambio vale solo para este envío, no para las demás repeticiones.',
  by: 'Por {{name}}',
  tabs: {
    pending: 'Programados',
    sent: 'Enviados',
    error: 'Con error',
  },
  sending: 'Enviando',
  openTicket: 'Ver la conversación',
  saved: 'Mensaje programado para {{when}}.',
  none: 'Nada programado para este contacto.',
  more: 'Ver más en Mensajes programados',
  cancel: {
    action: 'Cancelar envío',
    title: '¿Cancelar este envío?',
    description: '{{name}} no recibirá el mensaje de {{when}}.',
    confirm: 'No enviar',
    following: 'Cancelar también las repeticiones siguientes',
    done: 'Envío cancelado.',
  },
  empty: {
    pending: {
      title: 'Nada programado',
      description:
        'Programa un recordatorio de visita o de vencimiento, aquí o desde la conversación.',
    },
    sent: {
      title: 'Aún no se envió nada',
      description: 'A la hora marcada, el mensaje sale y queda registrado aquí.',
    },
    error: {
      title: 'Ningún error',
      description: 'Si un mensaje no puede salir, aparece aquí con el motivo.',
    },
  },
};
