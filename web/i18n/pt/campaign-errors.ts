import { gone } from './advice.ts';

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
    description: 'A campanha tem contatos demais',
    detail: 'Divida a lista em mais de uma campanha.',
  },
  ERR_CAMPAIGN_STATUS: {
    description: 'A situação da campanha mudou',
    detail: 'Confira como ela está agora e tente de novo.',
  },
  ERR_CAMPAIGN_MESSAGES_EQUAL: {
    description: 'As mensagens precisam ser diferentes',
    detail: 'Mude o texto ou remova a variação repetida.',
  },
  ERR_CAMPAIGN_TEMPLATE_FIXED: {
    description: 'Campanhas com modelo só mudam de data',
    detail: 'Para mudar o resto, duplique a campanha.',
  },
  ERR_AUDIENCE_TOO_LARGE: {
    description: 'O filtro encontra contatos demais',
    detail: 'Restrinja o filtro e inclua por partes.',
  },
  ERR_CONTACT_OPTED_OUT: {
    description: 'Este contato não recebe campanhas',
    detail: 'Se ele pediu para voltar a receber, mude isso no cadastro dele.',
  },
  ERR_SENDING_HALTED: {
    description: 'Os envios deste canal estão parados',
    detail: 'Veja o motivo em Campanhas e retome os envios.',
  },
  ERR_SENDING_LIMIT: {
    description: 'O canal atingiu o limite diário de envios',
    detail: 'Espere até amanhã ou aumente o limite em Campanhas.',
  },
  ERR_NO_FOLLOW_UP_FOUND: { description: 'Funil não encontrado', detail: gone },
  ERR_FOLLOW_UP_NAME_EXISTS: {
    description: 'Já existe um funil com este nome',
    detail: 'Escolha outro nome.',
  },
  ERR_FOLLOW_UP_INACTIVE: {
    description: 'Este funil está inativo',
    detail: 'Ative-o em Follow-up para incluir contatos.',
  },
  ERR_FOLLOW_UP_TEMPLATE_FILE: {
    description: 'Um dos modelos precisa de um arquivo',
    detail: 'Anexe à mensagem o arquivo que vai no título do modelo.',
  },
  ERR_TOO_MANY_FOLLOW_UPS: {
    description: 'A empresa atingiu o limite de funis',
    detail: 'Exclua um que não usa mais.',
  },
  ERR_TOO_MANY_API_CONFIGS: {
    description: 'A empresa atingiu o limite de acessos à API',
    detail: 'Exclua um que não usa mais.',
  },
  ERR_API_TOKEN_INVALID: {
    description: 'Token da API inválido',
    detail: 'Confira o token ou gere outro em API externa.',
  },
  ERR_API_CONFIG_INACTIVE: {
    description: 'Este acesso à API está desativado',
    detail: 'Ative-o em API externa.',
  },
  ERR_API_KEY_REUSED: {
    description: 'Esta chave já foi usada em outro pedido',
    detail: 'Use uma Idempotency-Key nova para cada pedido.',
  },
  ERR_API_FLOW_UNSTARTED: {
    description: 'O fluxo não começou',
    detail: 'Confira se ele está ativo e publicado, e se o contato aceita chatbot.',
  },
  ERR_API_MEDIA: {
    description: 'Não foi possível baixar o arquivo',
    detail: 'Confira se o endereço é público e está no ar.',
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
