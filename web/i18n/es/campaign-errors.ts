import type { campaignErrors as pt } from '../pt/campaign-errors.ts';
import { gone } from './advice.ts';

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
    description: 'La campaña tiene demasiados contactos',
    detail: 'Divide la lista en varias campañas.',
  },
  ERR_CAMPAIGN_STATUS: {
    description: 'La situación de la campaña cambió',
    detail: 'Revisa cómo está ahora e inténtalo de nuevo.',
  },
  ERR_CAMPAIGN_MESSAGES_EQUAL: {
    description: 'Los mensajes deben ser distintos',
    detail: 'Cambia el texto o quita la variante repetida.',
  },
  ERR_CAMPAIGN_TEMPLATE_FIXED: {
    description: 'Las campañas con plantilla solo cambian de fecha',
    detail: 'Para cambiar lo demás, duplica la campaña.',
  },
  ERR_AUDIENCE_TOO_LARGE: {
    description: 'El filtro encuentra demasiados contactos',
    detail: 'Restringe el filtro e inclúyelos por partes.',
  },
  ERR_CONTACT_OPTED_OUT: {
    description: 'Este contacto no recibe campañas',
    detail: 'Si pidió volver a recibirlas, cámbialo en su ficha.',
  },
  ERR_SENDING_HALTED: {
    description: 'Los envíos de este canal están detenidos',
    detail: 'Mira el motivo en Campañas y reanúdalos.',
  },
  ERR_SENDING_LIMIT: {
    description: 'El canal alcanzó su límite diario de envíos',
    detail: 'Espera hasta mañana o sube el límite en Campañas.',
  },
  ERR_NO_FOLLOW_UP_FOUND: { description: 'Embudo no encontrado', detail: gone },
  ERR_FOLLOW_UP_NAME_EXISTS: {
    description: 'Ya existe un embudo con este nombre',
    detail: 'Elige otro nombre.',
  },
  ERR_FOLLOW_UP_INACTIVE: {
    description: 'Este embudo está inactivo',
    detail: 'Actívalo en Seguimientos para incluir contactos.',
  },
  ERR_FOLLOW_UP_TEMPLATE_FILE: {
    description: 'Una de las plantillas necesita un archivo',
    detail: 'Adjunta al mensaje el archivo que va en el título de la plantilla.',
  },
  ERR_TOO_MANY_FOLLOW_UPS: {
    description: 'La empresa alcanzó el límite de embudos',
    detail: 'Elimina uno que ya no uses.',
  },
  ERR_TOO_MANY_API_CONFIGS: {
    description: 'La empresa alcanzó el límite de accesos a la API',
    detail: 'Elimina uno que ya no uses.',
  },
  ERR_API_TOKEN_INVALID: {
    description: 'El token de la API no es válido',
    detail: 'Revísalo o genera otro en API externa.',
  },
  ERR_API_CONFIG_INACTIVE: {
    description: 'Este acceso a la API está desactivado',
    detail: 'Actívalo en API externa.',
  },
  ERR_API_KEY_REUSED: {
    description: 'Esta clave ya se usó en otra solicitud',
    detail: 'Usa una Idempotency-Key nueva para cada solicitud.',
  },
  ERR_API_FLOW_UNSTARTED: {
    description: 'El flujo no comenzó',
    detail: 'Comprueba que esté activo y publicado, y que el contacto acepte chatbot.',
  },
  ERR_API_MEDIA: {
    description: 'No se pudo descargar el archivo',
    detail: 'Comprueba que la dirección sea pública y funcione.',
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
