import { gone } from './advice.ts';

export const contactErrors = {
  ERR_INVALID_PHONE: { description: 'Este telefone não é válido', detail: 'Inclua o DDD.' },
  ERR_NUMBER_IN_CONVERSATION: {
    description: 'Este número não pode ser alterado',
    detail: 'É por ele que o contato conversa com vocês no WhatsApp.',
  },
  ERR_DUPLICATED_CONTACT: {
    description: 'Já existe um contato com este número',
    detail: 'Procure-o nos contatos.',
  },
  ERR_CONTACT_TICKETS_REGISTERED: {
    description: 'Este contato não pode ser excluído',
    detail: 'Ele tem atendimentos registrados.',
  },
  ERR_NO_CONTACT_FOUND: { description: 'Contato não encontrado', detail: gone },
};
