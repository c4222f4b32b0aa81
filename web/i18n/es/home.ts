import type { home as pt } from '../pt/home.ts';

export const home: typeof pt = {
  greeting: {
    morning: 'Buenos días, {{name}}',
    afternoon: 'Buenas tardes, {{name}}',
    evening: 'Buenas noches, {{name}}',
  },
  description: 'Así está la atención de {{company}} ahora.',
  totals: {
    pending: 'Pendientes',
    open: 'Abiertos',
    queueless: 'Sin cola',
    available: 'Disponibles',
  },
  dashboard: {
    title: 'Desempeño',
    ownTitle: 'Tu desempeño',
    metrics: {
      created: 'Nuevos',
      resolved: 'Resueltos',
      rating: 'Nota media',
      waitSeconds: 'Espera media',
      firstReplySeconds: '1.ª respuesta media',
      handlingSeconds: 'Duración media',
    },
    hints: {
      created: 'Tickets que empezaron en el período.',
      resolved: 'Resoluciones hechas en el período, aunque el ticket se haya reabierto después.',
      rating: 'Media de las notas de 1 a 5 que los clientes dieron en el período.',
      waitSeconds: 'Desde la llegada, o la salida del chatbot, hasta que alguien lo asume.',
      firstReplySeconds:
        'Del primer mensaje del cliente al primero de una persona. Las respuestas automáticas no cuentan.',
      handlingSeconds: 'Desde que alguien lo asume hasta la resolución.',
    },
    before: 'antes: {{value}}',
    compared: 'Comparado con {{days}}. Haz clic en una cifra para ver sus tickets.',
    timeline: {
      hour: 'Tickets por hora',
      day: 'Tickets por día',
      month: 'Tickets por mes',
    },
    queues: 'Nuevos por cola',
    channels: 'Nuevos por canal',
    hours: 'Cuándo escriben los clientes',
    weekday: 'Día',
    hour_one: '{{day}} {{hour}}h: {{count}} ticket',
    hour_other: '{{day}} {{hour}}h: {{count}} tickets',
    scores: 'Calificaciones',
    team: 'Equipo',
    person: 'Persona',
    nobody: 'Sin agente',
    openNow: 'Abiertos ahora',
    presence: { title: 'Ahora', online: 'En línea', paused: 'En pausa', offline: 'Desconectado' },
    none: 'Nada en este período.',
    empty: {
      title: 'Ningún ticket en este período',
      hint: 'Las cifras aparecen aquí a medida que los clientes escriben. También puedes elegir otro período.',
    },
  },
  channels: { title: 'Canales', empty: 'Aún no hay canales conectados.' },
  queues: {
    title: 'Tus colas',
    empty: 'Aún no estás en ninguna cola, así que ves tus tickets y los pendientes sin cola.',
    seesAll: 'Tu perfil ve los tickets de todas las colas.',
  },
  steps: {
    title: 'Primeros pasos',
    progress: '{{done}} de {{total}}',
    hide: 'Ocultar',
    done: 'Hecho',
    channel: {
      title: 'Conecta un canal',
      description: 'WhatsApp, Instagram, Telegram o el chat web, que queda listo en un minuto.',
      action: 'Conectar canal',
    },
    chat: {
      title: 'Recibe el primer mensaje',
      description: 'Con el canal conectado, escribe como un cliente y mira llegar la conversación.',
    },
    queue: {
      title: 'Crea una cola',
      description: 'Colas como Ventas y Soporte llevan cada conversación a la persona indicada.',
      action: 'Crear cola',
    },
    colleague: {
      title: 'Invita a alguien del equipo',
      description: 'Recibe un enlace tuyo y elige su propia contraseña.',
      action: 'Invitar',
    },
  },
};
