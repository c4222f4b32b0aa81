import { gone } from './advice.ts';

export const flowErrors = {
  ERR_AUTO_REPLY_RELATIONED_TICKET: {
    description: 'Um fluxo já usado não pode ser excluído',
    detail: 'Desative-o.',
  },
  ERR_NO_AUTO_REPLY_FOUND: { description: 'Fluxo não encontrado', detail: gone },
  ERR_NO_STEP_AUTO_REPLY_FOUND: { description: 'Etapa do fluxo não encontrada', detail: gone },
};
