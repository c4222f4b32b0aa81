import type { voiceErrors as pt } from '../pt/voice-errors.ts';
import { gone } from './advice.ts';

export const voiceErrors: typeof pt = {
  ERR_NO_CALL_FOUND: { description: 'Llamada no encontrada', detail: gone },
  ERR_NO_CALL_LINE_FOUND: { description: 'Línea no encontrada', detail: gone },
  ERR_CALL_LINE_EXISTS: {
    description: 'Esta línea ya existe',
    detail: 'Otra línea ya usa este nombre o esta cuenta.',
  },
  ERR_CALL_LINE_LIMIT: {
    description: 'Límite de líneas alcanzado',
    detail: 'Elimina una línea que ya no se use.',
  },
  ERR_CALL_NO_LINE: {
    description: 'Ninguna línea conectada',
    detail: 'Pide a un administrador que revise las líneas.',
  },
  ERR_CALL_NOT_ALLOWED: {
    description: 'Destino no permitido',
    detail: 'Un administrador puede permitirlo en la línea.',
  },
  ERR_CALL_NO_NUMBER: {
    description: 'El número no existe',
    detail: 'Revisa el número y el código de área.',
  },
  ERR_CALL_LIMIT: {
    description: 'Límite de llamadas alcanzado',
    detail: 'Espera a que termine una llamada.',
  },
  ERR_CALL_LINE_BUSY: {
    description: 'Línea ocupada, intenta más tarde',
    detail: 'La línea está en otra llamada.',
  },
  ERR_CALL_FAILED: {
    description: 'No se pudo iniciar la llamada',
    detail: 'Verifica la conexión.',
  },
  ERR_CALL_UNDER_WAY: {
    description: 'Ya estás en una llamada',
    detail: 'Termínala antes, quizá en otra pestaña.',
  },
  ERR_CALL_NOT_TRANSFERRED: {
    description: 'Nadie atendió la transferencia',
    detail: 'La llamada sigue contigo.',
  },
};
