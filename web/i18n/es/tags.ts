import type { tags as pt } from '../pt/tags.ts';

export const tags: typeof pt = {
  title: 'Etiquetas',
  description: 'Marca contactos para reconocerlos de un vistazo y filtrar sus tickets.',
  new: 'Nueva etiqueta',
  edit: 'Editar etiqueta',
  namePlaceholder: 'Ej.: Cliente VIP',
  active: 'Activa',
  inactive: 'Desactivada',
  activeHint: 'Desactivada, sigue en los contactos que ya la tienen, pero no se ofrece.',
  empty: {
    title: 'Aún no hay etiquetas',
    description: 'Crea una aquí y aplícala en el panel del contacto, durante la atención.',
  },
  delete: {
    title: '¿Eliminar la etiqueta {{name}}?',
    description: 'Solo se puede eliminar una etiqueta que ningún contacto usa.',
  },
};
