import type { farewells as pt } from '../pt/farewells.ts';

export const farewells: typeof pt = {
  title: 'Despedidas',
  description: 'Al resolver un ticket, elige una de estas en lugar de la despedida del canal.',
  new: 'Nueva despedida',
  edit: 'Editar despedida',
  type: 'Tipo',
  typePlaceholder: 'Ej.: Después de una venta',
  message: 'Mensaje',
  messagePlaceholder: 'Ej.: ¡Gracias por tu compra! Cuenta con nosotros.',
  audience: 'Quién la usa',
  everyone: 'Todos',
  onlyMe: 'Solo yo',
  showForAll: 'Disponible para todo el equipo',
  empty: {
    title: 'Aún no hay despedidas',
    description: 'Escribe una para cada forma de terminar una conversación.',
  },
  delete: {
    title: '¿Eliminar la despedida {{name}}?',
    description: 'Las que ya se enviaron siguen en las conversaciones.',
  },
};
