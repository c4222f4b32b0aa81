import type { search as pt } from '../pt/search.ts';

export const search: typeof pt = {
  kinds: { tickets: 'Tickets', messages: 'Mensajes', contacts: 'Contactos' },
  more: { tickets: 'Más tickets', messages: 'Más mensajes', contacts: 'Más contactos' },
  searching: 'Buscando…',
  nothing: 'No se encontró nada. Para hallar un mensaje, escribe palabras completas.',
};
