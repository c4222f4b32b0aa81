import type { flowErrors as pt } from '../pt/flow-errors.ts';
import { askAdmin, gone, otherName } from './advice.ts';

export const flowErrors: typeof pt = {
  ERR_AUTO_REPLY_RELATIONED_TICKET: {
    description: 'Este flujo está atendiendo a clientes',
    detail: 'Desactívalo y elimínalo cuando terminen las conversaciones.',
  },
  ERR_NO_AUTO_REPLY_FOUND: { description: 'Flujo no encontrado', detail: gone },
  ERR_NO_STEP_AUTO_REPLY_FOUND: { description: 'Etapa del flujo no encontrada', detail: gone },
  ERR_FLOW_NAME_EXISTS: { description: 'Ya existe un flujo con este nombre', detail: otherName },
  ERR_FLOW_CHANGED: {
    description: 'El flujo se cambió en otra ventana',
    detail: 'Vuelve a abrir el flujo.',
  },
  ERR_FLOW_UNFINISHED: {
    description: 'El flujo tiene problemas',
    detail: 'Corrige las etapas marcadas.',
  },
  ERR_FLOW_UNAVAILABLE: { description: 'Este flujo no está disponible', detail: askAdmin },
  ERR_FLOW_LIMIT: {
    description: 'Se alcanzó el límite de flujos o palabras clave',
    detail: 'Elimina lo que ya no uses.',
  },
  ERR_FLOW_NOT_FOR_INSTAGRAM: {
    description: 'En Instagram, un flujo solo envía imágenes de hasta 8 MB',
    detail: 'Cambia los demás archivos del flujo y publícalo de nuevo.',
  },
  ERR_FLOW_FILES_TOO_LARGE: {
    description: 'Los archivos del flujo superan los 50 MB',
    detail: 'Quita alguno o usa uno más pequeño.',
  },
  ERR_BOT_NOT_ALLOWED: {
    description: 'El chatbot no puede atender a este contacto',
    detail: 'Mira si es un grupo o si el chatbot está apagado en su ficha.',
  },
  ERR_NO_KEYWORD_FOUND: { description: 'Palabra clave no encontrada', detail: gone },
  ERR_KEYWORD_EXISTS: {
    description: 'Esta palabra clave ya existe en este canal',
    detail: 'Edita la que ya existe.',
  },
  ERR_KEYWORD_IDLE: {
    description: 'Escribe al menos una respuesta',
    detail: 'Puede ser pública, privada o ambas.',
  },
};
