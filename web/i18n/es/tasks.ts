import type { tasks as pt } from '../pt/tasks.ts';

export const tasks: typeof pt = {
  title: 'Tareas',
  description: 'Lo que queda por hacer, y para cuándo.',
  new: 'Nueva tarea',
  edit: 'Editar tarea',
  task: 'Tarea',
  namePlaceholder: 'Ej.: Devolver la llamada a Marta',
  details: 'Descripción',
  limitDate: 'Plazo',
  owner: 'Responsable',
  everyone: 'Todos los responsables',
  priority: 'Prioridad',
  priorities: {
    high: 'Alta',
    medium: 'Media',
    low: 'Baja',
    none: 'Sin prisa',
  },
  views: {
    open: 'Por hacer',
    delayed: 'Atrasadas',
    finished: 'Terminadas',
  },
  delayed: 'Atrasada',
  finish: 'Terminar {{name}}',
  saved: 'Tarea guardada.',
  finished: '“{{name}}” pasó a las terminadas.',
  reopened: '“{{name}}” volvió a las tareas por hacer.',
  empty: {
    open: {
      title: 'Nada por hacer',
      description: 'Crea una tarea para no olvidar lo acordado.',
    },
    delayed: {
      title: 'Nada atrasado',
      description: 'Las tareas que pasen del plazo aparecen aquí.',
    },
    finished: {
      title: 'Ninguna tarea terminada',
      description: 'Marca una tarea como hecha y vendrá aquí.',
    },
  },
  delete: {
    title: '¿Eliminar “{{name}}”?',
    description: 'No se puede deshacer.',
    done: 'Tarea eliminada.',
  },
};
