import { askAdmin, gone, otherName } from './advice.ts';

export const flowErrors = {
  ERR_AUTO_REPLY_RELATIONED_TICKET: {
    description: 'Este fluxo está atendendo clientes',
    detail: 'Desative-o e exclua quando as conversas terminarem.',
  },
  ERR_NO_AUTO_REPLY_FOUND: { description: 'Fluxo não encontrado', detail: gone },
  ERR_NO_STEP_AUTO_REPLY_FOUND: { description: 'Etapa do fluxo não encontrada', detail: gone },
  ERR_FLOW_NAME_EXISTS: { description: 'Já existe um fluxo com este nome', detail: otherName },
  ERR_FLOW_CHANGED: {
    description: 'O fluxo foi alterado em outra janela',
    detail: 'Abra o fluxo de novo.',
  },
  ERR_FLOW_UNFINISHED: {
    description: 'O fluxo tem pendências',
    detail: 'Corrija as etapas marcadas.',
  },
  ERR_FLOW_UNAVAILABLE: { description: 'Este fluxo não está disponível', detail: askAdmin },
  ERR_FLOW_LIMIT: {
    description: 'Limite de fluxos ou palavras-chave atingido',
    detail: 'Exclua o que não usa mais.',
  },
  ERR_FLOW_NOT_FOR_INSTAGRAM: {
    description: 'No Instagram, um fluxo só envia imagens de até 8 MB',
    detail: 'Troque os outros arquivos do fluxo e publique de novo.',
  },
  ERR_FLOW_FILES_TOO_LARGE: {
    description: 'Os arquivos do fluxo passam de 50 MB',
    detail: 'Remova algum ou use um menor.',
  },
  ERR_BOT_NOT_ALLOWED: {
    description: 'O chatbot não pode atender este contato',
    detail: 'Veja se é um grupo, ou se o chatbot está desligado no cadastro.',
  },
  ERR_NO_KEYWORD_FOUND: { description: 'Palavra-chave não encontrada', detail: gone },
  ERR_KEYWORD_EXISTS: {
    description: 'Esta palavra-chave já existe neste canal',
    detail: 'Edite a que já existe.',
  },
  ERR_KEYWORD_IDLE: {
    description: 'Escreva ao menos uma resposta',
    detail: 'Pode ser pública, no privado ou as duas.',
  },
};
