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
  ERR_CONTACT_ERASED: {
    description: 'Os dados desta pessoa foram apagados',
    detail: 'Se ela voltar a escrever, será um contato novo.',
  },
  ERR_CONTACTS_NOT_MERGEABLE: {
    description: 'Estes contatos não podem ser mesclados',
    detail: 'Escolha duas pessoas diferentes. Grupos não se mesclam.',
  },
  ERR_NO_IMPORT_FOUND: {
    description: 'Importação não encontrada',
    detail: 'Envie o arquivo de novo.',
  },
  ERR_IMPORT_STARTED: {
    description: 'Esta importação já começou',
    detail: 'Acompanhe o andamento na tela de contatos.',
  },
  ERR_IMPORT_FORMAT: {
    description: 'Não foi possível ler este arquivo',
    detail: 'Abra a planilha e salve como CSV ou Excel (.xlsx), sem senha.',
  },
  ERR_IMPORT_EMPTY: {
    description: 'O arquivo não tem nenhuma linha',
    detail: 'Confira se é o arquivo certo.',
  },
  ERR_IMPORT_COLUMNS: {
    description: 'Falta a coluna do nome ou a do telefone',
    detail: 'Indique uma coluna para cada, sem repetir campos.',
  },
  ERR_IMPORT_QUOTE: {
    description: 'O arquivo tem aspas que não se fecham',
    detail: 'Corrija a linha indicada e envie de novo.',
  },
  ERR_IMPORT_TOO_LARGE: {
    description: 'A planilha é grande demais',
    detail: 'Divida-a em arquivos de até 500 mil linhas e 200 colunas.',
  },
};
