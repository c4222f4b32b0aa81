import type { contacts as pt } from '../pt/contacts.ts';

export const contacts: typeof pt = {
  filter: {
    search: 'Búsqueda',
    searchHint: 'Nombre, teléfono, correo o CPF',
    any: 'Cualquiera',
    tags: 'Etiquetas',
    lanes: 'Etapas del CRM',
    wallets: 'Carteras',
    noWallet: 'Sin cartera',
    states: 'Estados (por código de área)',
    extraName: 'Campo adicional',
    extraValue: '{{name}} igual a',
    anyValue: 'Cualquier valor',
  },
};
