import { askAdmin, gone } from './advice.ts';

export const siteErrors = {
  ERR_PLAN_NOT_OFFERED: {
    description: 'Esse plano não está disponível',
    detail: 'Escolha outro plano.',
  },
  ERR_NO_MAIL: { description: 'Esta plataforma não envia e-mails', detail: askAdmin },
  ERR_MAIL_REFUSED: {
    description: 'Não foi possível enviar o e-mail de teste',
    detail: 'Confira o servidor, a porta e a senha.',
  },
  ERR_RECOVERY_CODE_INVALID: {
    description: 'Código errado, já usado ou vencido',
    detail: 'Confira o último e-mail, ou peça outro código.',
  },
  ERR_STORAGE_FULL: {
    description: 'O armazenamento da empresa está cheio',
    detail:
      'Mensagens de texto continuam funcionando. Para enviar arquivos, é preciso liberar espaço ou mudar de plano.',
  },
  ERR_NO_HELP_FOUND: { description: 'Item de ajuda não encontrado', detail: gone },
};
