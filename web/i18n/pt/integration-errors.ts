import { again, askAdmin, gone, otherName } from './advice.ts';

export const integrationErrors = {
  ERR_NO_INTEGRATION_FOUND: { description: 'Integração não encontrada', detail: gone },
  ERR_NO_DELIVERY_FOUND: { description: 'Entrega não encontrada', detail: gone },
  ERR_INTEGRATION_NAME_EXISTS: {
    description: 'Já existe uma integração com esse nome',
    detail: otherName,
  },
  ERR_INTEGRATION_IN_USE: {
    description: 'A integração está em uso',
    detail: 'Tire-a das filas que a usam antes de excluir.',
  },
  ERR_SECRET_NEEDED: {
    description: 'Informe esta credencial',
    detail: 'Ela é pedida de novo quando o endereço muda.',
  },
  ERR_NO_ASSISTANT: { description: 'Nenhuma IA ajuda os atendentes', detail: askAdmin },
  ERR_INTEGRATIONS_DISABLED: {
    description: 'As integrações estão desativadas para este contato',
    detail: 'A conversa dele não é enviada a outros serviços.',
  },
  ERR_VOICES_UNAVAILABLE: {
    description: 'Não foi possível carregar as vozes',
    detail: 'Confira a chave, ou digite o código da voz.',
  },
  ERR_SERVICE_UNREACHABLE: {
    description: 'Não foi possível conectar ao serviço',
    detail: 'Confira o endereço e se ele está no ar.',
  },
  ERR_SERVICE_NO_ANSWER: { description: 'O serviço não respondeu', detail: again },
  ERR_SERVICE_CREDENTIALS: {
    description: 'O serviço recusou as credenciais',
    detail: 'Confira a chave e se o IP deste servidor está liberado lá.',
  },
  ERR_SERVICE_CREDIT: {
    description: 'A conta no serviço está sem crédito',
    detail: 'Adicione crédito e tente de novo.',
  },
  ERR_SERVICE_BUSY: { description: 'O serviço está sobrecarregado ou com falha', detail: again },
  ERR_SERVICE_NOT_FOUND: {
    description: 'O serviço não conhece esse endereço, modelo ou bot',
    detail: 'Confira o que foi digitado e se está publicado.',
  },
  ERR_SERVICE_REFUSED: {
    description: 'O serviço recusou o pedido',
    detail: 'Confira as opções da integração.',
  },
  ERR_SERVICE_UNREADABLE: {
    description: 'Não foi possível usar a resposta do serviço',
    detail: 'Confira o endereço e as opções da integração.',
  },
};
