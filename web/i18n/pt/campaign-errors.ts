import { again, gone } from './advice.ts';

export const campaignErrors = {
  ERR_NO_CAMPAIGN_FOUND: { description: 'Campanha não encontrada', detail: gone },
  ERROR_CAMPAIGN_NOT_EXISTS: { description: 'Esta campanha não existe', detail: gone },
  ERR_CAMPAIGN_DATE: {
    description: 'O início da campanha está próximo demais',
    detail: 'Marque-o para daqui a pelo menos um minuto.',
  },
  ERROR_CAMPAIGN_DATE_NOT_VALID: {
    description: 'A data da campanha não é válida',
    detail: 'Escolha uma data futura.',
  },
  ERR_NO_UPDATE_CAMPAIGN_NOT_IN_CANCELED_PENDING: {
    description: 'Esta campanha não pode ser alterada',
    detail: 'Só as pendentes ou canceladas podem.',
  },
  ERR_CAMPAIGN_CONTACTS: {
    description: 'Não foi possível alterar os contatos da campanha',
    detail: again,
  },
  ERR_CAMPAIGN_CONTACTS_NOT_EXISTS: {
    description: 'A campanha não tem contatos',
    detail: 'Inclua contatos antes de agendar.',
  },
  ERR_NO_CAMPAIGN_CONTACTS_NOT_FOUND: {
    description: 'Contato da campanha não encontrado',
    detail: gone,
  },
  ERR_CAMPAIGN_CONTACTS_NOT_EXISTS_OR_NOT_ACESSIBLE: {
    description: 'Contatos da campanha não encontrados',
    detail: gone,
  },
};
