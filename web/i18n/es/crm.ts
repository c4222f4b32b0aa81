import type { crm as pt } from '../pt/crm.ts';

export const crm: typeof pt = {
  title: 'CRM',
  board: 'Tablero',
  ownBoard: 'Mi tablero',
  readOnly: 'Solo lectura',
  empty: {
    title: 'El tablero aún no tiene etapas',
    hint: 'Las etapas son las columnas por las que pasa cada negocio. Crea las tuyas o empieza con las más comunes.',
    askAdmin: 'Pide a un administrador que cree las etapas.',
    suggest: 'Usar las etapas sugeridas',
  },
  suggested: {
    fresh: 'Nuevo',
    talking: 'En conversación',
    offer: 'Propuesta',
    won: 'Ganado',
    lost: 'Perdido',
  },
  lane: {
    new: 'Nueva etapa',
    edit: 'Editar etapa',
    left: 'Mover a la izquierda',
    right: 'Mover a la derecha',
    deleteTitle: '¿Eliminar la etapa {{name}}?',
    deleteText: 'Sus contactos salen del tablero, pero siguen registrados.',
    count_zero: '0 contactos',
    count_one: '{{count, number}} contacto',
    count_other: '{{count, number}} contactos',
    empty: 'Arrastra una tarjeta aquí o usa el +.',
    nothing: 'Nadie en esta etapa.',
  },
  card: {
    addTo: 'Agregar a {{name}}',
    add: 'Agregar',
    moveTo: 'Mover a',
    remove: 'Quitar del tablero',
  },
  drag: {
    handle: 'Mover a {{name}}',
    help: 'Espacio toma y suelta la tarjeta. Las flechas la mueven o, sin tomarla, pasan de una tarjeta a otra. Esc cancela.',
    keys: 'Flechas mueven · Espacio suelta · Esc cancela',
    lifted: 'Tomaste a {{name}}, en {{lane}}, posición {{place}}.',
    over: '{{lane}}, posición {{place}}.',
    dropped: '{{name}} quedó en {{lane}}, posición {{place}}.',
    cancelled: 'Movimiento cancelado.',
  },
};
