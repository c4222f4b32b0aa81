export const alerts = {
  newMessage: 'Nova mensagem',
  assigned: 'Este atendimento agora é seu.',
  sla: 'O prazo deste atendimento está no fim.',
  offer: 'Ativar avisos de novas mensagens',
  decline: 'Agora não',
  allow: 'Ativar notificações',
  blocked:
    'O navegador bloqueou as notificações. Libere nas permissões do site, ao lado do endereço.',
  mute: 'Desligar o som',
  unmute: 'Ligar o som',
};
