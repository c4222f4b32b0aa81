import type { settings as pt } from '../pt/settings.ts';

export const settings: typeof pt = {
  title: 'Configuración',
  description: 'Valen para toda la empresa en cuanto las cambias.',
  saved: 'Configuración guardada.',
  never: 'Nunca',
  times_one: '{{count}} vez',
  times_other: '{{count}} veces',
  sections: {
    flow: 'Curso de los tickets',
    sight: 'Lo que ven los agentes',
    agents: 'En el día a día',
    crm: 'CRM',
    whatsapp: 'Grupos y teléfono',
  },
  distribution: {
    none: 'Desactivada',
    random: 'Aleatoria',
    balanced: 'Equilibrada',
  },
  options: {
    autoDistribution: {
      label: 'Distribución automática',
      hint: 'Entrega las pendientes a quien está en línea en la cola. La equilibrada elige a quien tiene menos.',
    },
    returnToPending: {
      label: 'Devolver a la cola si el agente tarda',
      hint: 'Cuánto espera el cliente una respuesta hasta que el ticket vuelve a estar pendiente.',
    },
    DirectTicketsToWallets: {
      label: 'Dirigir al dueño de la cartera',
      hint: 'Quien está en la cartera de un agente va directo a él, y los demás no lo ven.',
    },
    requireClosingReason: {
      label: 'Exigir motivo de cierre',
      hint: 'Para resolver hay que elegir un motivo, si la cola tiene alguno.',
    },
    maxOutOfHoursMessages: {
      label: 'Repetir el aviso de fuera de horario',
      hint: 'Cuántas veces, como máximo, lo recibe la misma persona en 12 horas.',
    },
    NotViewAssignedTickets: {
      label: 'Ocultar tickets de colegas',
      hint: 'El agente solo ve los suyos y los que aún no tienen dueño.',
    },
    NotViewTicketsChatBot: {
      label: 'Ocultar tickets del chatbot',
      hint: 'El agente solo los ve cuando el bot los transfiere.',
    },
    disableSpying: {
      label: 'Impedir espiar',
      hint: 'Solo los administradores leen la conversación antes de aceptarla.',
    },
    queueSeparatedMessages: {
      label: 'Separar mensajes por cola',
      hint: 'El agente no lee lo que se dijo mientras el ticket estaba en otra cola.',
    },
    hideNumbers: {
      label: 'Ocultar teléfonos',
      hint: 'Solo administradores y supervisores generales ven el número de los contactos.',
    },
    contactsAdminOnly: {
      label: 'Lista de contactos solo para administradores',
      hint: 'Los demás solo llegan a los contactos de los tickets que ven.',
    },
    hideTicketCounts: {
      label: 'Ocultar el recuento de las pestañas',
      hint: 'Solo supervisores y administradores ven cuántos tickets hay en cada pestaña.',
    },
    requireSignature: {
      label: 'Exigir firma',
      hint: 'Cada respuesta lleva el nombre de quien la escribió. Solo los administradores pueden quitarla.',
    },
    disableReopening: {
      label: 'Impedir reabrir',
      hint: 'Solo los administradores reabren un ticket resuelto.',
    },
    auditMode: {
      label: 'Modo auditoría',
      hint: 'Supervisores y administradores leen el ticket de otra persona sin marcarlo como leído.',
    },
    listContactsWithoutTickets: {
      label: 'Mostrar contactos sin ticket en la búsqueda',
      hint: 'La búsqueda de la lista también trae contactos con quienes iniciar una conversación.',
    },
    lanePerUser: {
      label: 'Un tablero para cada usuario',
      hint: 'Cada persona crea sus etapas, y los administradores solo las consultan. Apagado, todos usan el mismo tablero. Cambiar no borra nada.',
    },
    shareCrm: {
      label: 'Compartir el CRM',
      hint: 'Con un tablero para cada usuario, todos pueden consultar el de sus colegas, sin cambiarlo.',
    },
    groupnotification: {
      label: 'Notificar mensajes de grupos',
      hint: 'Los grupos también suenan y muestran la notificación.',
    },
    rejectCalls: {
      label: 'Rechazar llamadas de WhatsApp',
      hint: 'Vale para todos los canales por QR y PLUS. La respuesta se define en cada canal.',
    },
    ignoreExternalMessages: {
      label: 'Ignorar mensajes enviados desde el teléfono',
      hint: 'Lo que el equipo envía desde el propio teléfono no abre un ticket.',
    },
  },
  company: {
    title: 'Empresa',
    nameHint: 'Como lo ve el equipo.',
    timeZone: {
      label: 'Zona horaria',
      hint: 'Rige horarios, festivos y programaciones.',
    },
    language: {
      label: 'Idioma de los clientes',
      hint: 'Se usa en saludos y en el chat del sitio.',
    },
    country: {
      label: 'País',
      hint: 'Completa teléfonos escritos sin el código.',
    },
  },
};
