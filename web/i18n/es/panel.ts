import type { panel as pt } from '../pt/panel.ts';

export const panel: typeof pt = {
  title: 'Panel de tickets',
  grouping: 'Agrupar',
  byUser: 'Por agente',
  byQueue: 'Por cola',
  fullScreen: 'Pantalla completa',
  leaveFullScreen: 'Salir de pantalla completa',
  transfer: 'Transferir a {{name}}',
  summary: {
    pending: 'Pendientes',
    open: 'Abiertos',
    available: 'Personas disponibles',
    queueless: 'Sin cola',
  },
  empty: {
    title: 'Ninguna cola que mostrar',
    description: 'Las colas aparecen aquí cuando se crean. Mientras tanto, mira por agente.',
  },
  column: {
    none: 'Ningún ticket',
    open_one: '{{count}} abierto',
    open_other: '{{count}} abiertos',
    pending_one: '{{count}} pendiente',
    pending_other: '{{count}} pendientes',
    capped: 'Abiertos: {{open}} de {{cap}}',
    available_one: '{{count}} disponible',
    available_other: '{{count}} disponibles',
    nobody: 'Nadie libre',
    full: 'Al límite',
  },
  queueless: {
    action: 'Transferir todos',
    title: 'Transferir los tickets sin cola',
    text_one:
      '{{count}} ticket pasa a la cola elegida, con el mismo agente. No se avisa al cliente.',
    text_other:
      '{{count}} tickets pasan a la cola elegida, cada uno con el mismo agente. No se avisa a los clientes.',
    noQueues: 'Aún no hay colas. Un administrador puede crearlas en Colas.',
  },
  bulk: {
    menu: 'En masa',
    any: 'Cualquiera',
    startDate: 'Creados desde',
    endDate: 'Creados hasta',
    silent: 'No avisar a los clientes',
    chooseStatus: 'Marca al menos una situación.',
    counting: 'Contando…',
    none: 'Ningún ticket coincide.',
    confirm: 'Para confirmar, escribe {{total}}',
    close: {
      title: 'Resolver en masa',
      submit: 'Resolver',
      count_one: 'Se resolverá {{total}} ticket.',
      count_other: 'Se resolverán {{total}} tickets.',
    },
    delete: {
      title: 'Eliminar en masa',
      submit: 'Eliminar para siempre',
      count_one: 'Se eliminará {{total}} ticket.',
      count_other: 'Se eliminarán {{total}} tickets.',
    },
    effects: {
      told: 'Cada cliente recibe la despedida del canal, si la tiene, a un ritmo seguro. Si alguien escribe mientras tanto, su ticket queda como está.',
      silent: 'No se envía ningún mensaje.',
      delete: 'También se borran mensajes, notas y archivos, y no se puede deshacer.',
    },
  },
  batch: {
    close: 'Resolviendo tickets…',
    delete: 'Eliminando tickets…',
    transfer: 'Transfiriendo tickets…',
    message: 'Enviando el aviso…',
    finished: 'Listo.',
    progress: '{{done}} de {{total}}',
    background: 'Puedes cerrar esta ventana: el trabajo continúa y el panel muestra el avance.',
  },
};
