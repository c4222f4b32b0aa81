import type { contactErrors as pt } from '../pt/contact-errors.ts';
import { gone } from './advice.ts';

export const contactErrors: typeof pt = {
  ERR_INVALID_PHONE: {
    description: 'Este teléfono no es válido',
    detail: 'Incluye el código de área.',
  },
  ERR_NUMBER_IN_CONVERSATION: {
    description: 'Este número no se puede cambiar',
    detail: 'Es el que usa el contacto para escribir por WhatsApp.',
  },
  ERR_DUPLICATED_CONTACT: {
    description: 'Ya existe un contacto con este número',
    detail: 'Búscalo en los contactos.',
  },
  ERR_CONTACT_TICKETS_REGISTERED: {
    description: 'Este contacto no se puede eliminar',
    detail: 'Tiene tickets registrados.',
  },
  ERR_NO_CONTACT_FOUND: { description: 'Contacto no encontrado', detail: gone },
};
