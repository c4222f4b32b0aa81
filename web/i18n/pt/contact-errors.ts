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
  ERR_INVALID_DOCUMENT: {
    description: 'Este CPF ou CNPJ não é válido',
    detail: 'Confira os dígitos.',
  },
  ERR_EXTRA_FIELD_REPEATED: {
    description: 'Já existe um campo com este nome',
    detail: 'Use outro nome.',
  },
  ERR_NO_LANE_FOUND: { description: 'Etapa não encontrada', detail: gone },
  ERR_LANE_NAME_EXISTS: {
    description: 'Já existe uma etapa com este nome',
    detail: 'Use outro nome.',
  },
  ERR_TOO_MANY_LANES: {
    description: 'O quadro não comporta mais etapas',
    detail: 'Exclua uma antes.',
  },
  ERR_CONTACT_OUT_OF_CRM: {
    description: 'O CRM está desativado para este contato',
    detail: 'Edite o contato para ativá-lo.',
  },
};
