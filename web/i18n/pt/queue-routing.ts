export const queueRouting = {
  title: 'Quando um atendimento chega',
  keywords: 'Palavras-chave',
  keywordsHint: 'Quem escrever uma delas vem para esta fila. Tecle Enter depois de cada uma.',
  transferMessage: 'Mensagem de transferência',
  transferHint: 'Vazia, vale a do canal nas transferências da equipe.',
  checkOnlineUsers: 'Verificar se há alguém online',
  fallback: 'Sem ninguém online, enviar para',
  stay: 'Continua nesta fila',
  noUsersMessage: 'Mensagem quando não há ninguém',
  integration: 'Integração que atende',
  noIntegration: 'Nenhuma',
  onTransfer: 'Iniciar também quando a equipe transferir para cá',
};
