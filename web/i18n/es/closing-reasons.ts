import type { closingReasons as pt } from '../pt/closing-reasons.ts';

export const closingReasons: typeof pt = {
  title: 'Motivos de cierre',
  description: 'El agente elige uno al resolver. Para hacerlo obligatorio, ve a Configuración.',
  new: 'Nuevo motivo',
  edit: 'Editar motivo',
  namePlaceholder: 'Ej.: Venta cerrada',
  queues: 'Colas',
  everyQueue: 'Todas las colas',
  active: 'Activo',
  inactive: 'Desactivado',
  activeHint: 'Un motivo desactivado deja de ofrecerse.',
  empty: {
    title: 'Aún no hay motivos',
    description:
      'Crea motivos como Venta cerrada y Duda resuelta para saber cómo terminan los tickets.',
  },
  delete: {
    title: '¿Eliminar el motivo {{name}}?',
    description: 'Los tickets cerrados con él conservan el nombre.',
  },
};
