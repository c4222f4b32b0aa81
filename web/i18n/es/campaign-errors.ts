import type { campaignErrors as pt } from '../pt/campaign-errors.ts';
import { again, gone } from './advice.ts';

export const campaignErrors: typeof pt = {
  ERR_NO_CAMPAIGN_FOUND: { description: 'Campaña no encontrada', detail: gone },
  ERROR_CAMPAIGN_NOT_EXISTS: { description: 'Esta campaña no existe', detail: gone },
  ERR_CAMPAIGN_DATE: {
    description: 'La campaña empieza demasiado pronto',
    detail: 'Prográmala para dentro de al menos un minuto.',
  },
  ERROR_CAMPAIGN_DATE_NOT_VALID: {
    description: 'La fecha de la campaña no es válida',
    detail: 'Elige una fecha futura.',
  },
  ERR_NO_UPDATE_CAMPAIGN_NOT_IN_CANCELED_PENDING: {
    description: 'Esta campaña no se puede cambiar',
    detail: 'Solo las pendientes o canceladas.',
  },
  ERR_CAMPAIGN_CONTACTS: {
    description: 'No se pudieron cambiar los contactos de la campaña',
    detail: again,
  },
  ERR_CAMPAIGN_CONTACTS_NOT_EXISTS: {
    description: 'La campaña no tiene contactos',
    detail: 'Añade contactos antes de programarla.',
  },
  ERR_NO_CAMPAIGN_CONTACTS_NOT_FOUND: {
    description: 'Contacto de la campaña no encontrado',
    detail: gone,
  },
  ERR_CAMPAIGN_CONTACTS_NOT_EXISTS_OR_NOT_ACESSIBLE: {
    description: 'No se encontraron los contactos de la campaña',
    detail: gone,
  },
};
