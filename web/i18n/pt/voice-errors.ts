import { gone } from './advice.ts';

export const voiceErrors = {
  ERR_NO_CALL_FOUND: { description: 'Ligação não encontrada', detail: gone },
  ERR_NO_CALL_LINE_FOUND: { description: 'Linha não encontrada', detail: gone },
  ERR_CALL_LINE_EXISTS: {
    description: 'Esta linha já existe',
    detail: 'Outra linha já usa este nome ou esta conta.',
  },
  ERR_CALL_LINE_LIMIT: {
    description: 'Limite de linhas atingido',
    detail: 'Exclua uma linha que não é mais usada.',
  },
  ERR_CALL_NO_LINE: {
    description: 'Nenhuma linha conectada',
    detail: 'Peça a um administrador para conferir as linhas.',
  },
  ERR_CALL_NOT_ALLOWED: {
    description: 'Destino não permitido',
    detail: 'Um administrador pode liberá-lo na linha.',
  },
  ERR_CALL_NO_NUMBER: { description: 'Número não existe', detail: 'Confira o número e o DDD.' },
  ERR_CALL_LIMIT: {
    description: 'Limite de ligações atingido',
    detail: 'Espere uma ligação terminar.',
  },
  ERR_CALL_LINE_BUSY: {
    description: 'Linha ocupada, tente mais tarde',
    detail: 'A linha está em outra ligação.',
  },
  ERR_CALL_FAILED: {
    description: 'Não foi possível iniciar a chamada',
    detail: 'Verifique a conexão.',
  },
  ERR_CALL_UNDER_WAY: {
    description: 'Você já está em uma ligação',
    detail: 'Encerre-a antes, talvez em outra aba.',
  },
  ERR_CALL_NOT_TRANSFERRED: {
    description: 'Ninguém atendeu a transferência',
    detail: 'A ligação continua com você.',
  },
};
