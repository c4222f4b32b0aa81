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
  ERR_CONTACT_ERASED: {
    description: 'Los datos de esta persona fueron borrados',
    detail: 'Si vuelve a escribir, será un contacto nuevo.',
  },
  ERR_CONTACTS_NOT_MERGEABLE: {
    description: 'Estos contactos no se pueden combinar',
    detail: 'Elige dos personas distintas. Los grupos no se combinan.',
  },
  ERR_NO_IMPORT_FOUND: {
    description: 'Importación no encontrada',
    detail: 'Envía el archivo de nuevo.',
  },
  ERR_IMPORT_STARTED: {
    description: 'Esta importación ya empezó',
    detail: 'Síguela en la pantalla de contactos.',
  },
  ERR_IMPORT_FORMAT: {
    description: 'No se pudo leer este archivo',
    detail: 'Abre la hoja y guárdala como CSV o Excel (.xlsx), sin contraseña.',
  },
  ERR_IMPORT_EMPTY: {
    description: 'El archivo no tiene filas',
    detail: 'Revisa que sea el archivo correcto.',
  },
  ERR_IMPORT_COLUMNS: {
    description: 'Falta la columna del nombre o la del teléfono',
    detail: 'Indica una columna para cada uno, sin repetir campos.',
  },
  ERR_IMPORT_QUOTE: {
    description: 'El archivo tiene comillas sin cerrar',
    detail: 'Corrige la línea indicada y envíalo de nuevo.',
  },
  ERR_IMPORT_TOO_LARGE: {
    description: 'La hoja es demasiado grande',
    detail: 'Divídela en archivos de hasta 500 mil filas y 200 columnas.',
  },
};
