import type { flowErrors as pt } from '../pt/flow-errors.ts';
import { gone } from './advice.ts';

export const flowErrors: typeof pt = {
  ERR_AUTO_REPLY_RELATIONED_TICKET: {
    description: 'Un flujo ya usado no se puede eliminar',
    detail: 'Desactívalo.',
  },
  ERR_NO_AUTO_REPLY_FOUND: { description: 'Flujo no encontrado', detail: gone },
  ERR_NO_STEP_AUTO_REPLY_FOUND: { description: 'Paso del flujo no encontrado', detail: gone },
};
