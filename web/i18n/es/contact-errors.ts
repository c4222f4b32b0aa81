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
  ERR_INVALID_DOCUMENT: {
    description: 'Este CPF o CNPJ no es válido',
    detail: 'Revisa los dígitos.',
  },
  ERR_EXTRA_FIELD_REPEATED: {
    description: 'Ya existe un campo con este nombre',
    detail: 'Usa otro nombre.',
  },
  ERR_NO_LANE_FOUND: { description: 'Etapa no encontrada', detail: gone },
  ERR_LANE_NAME_EXISTS: {
    description: 'Ya existe una etapa con este nombre',
    detail: 'Usa otro nombre.',
  },
  ERR_TOO_MANY_LANES: {
    description: 'El tablero no admite más etapas',
    detail: 'Elimina una antes.',
  },
  ERR_CONTACT_OUT_OF_CRM: {
    description: 'El CRM está desactivado para este contacto',
    detail: 'Edita el contacto para activarlo.',
  },
};
