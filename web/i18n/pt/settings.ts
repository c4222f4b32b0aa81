export const settings = {
  title: 'Configurações',
  description: 'Valem para toda a empresa, assim que você as muda.',
  saved: 'Configuração salva.',
  never: 'Nunca',
  times_one: '{{count}} vez',
  times_other: '{{count}} vezes',
  sections: {
    flow: 'Andamento dos atendimentos',
    sight: 'O que os atendentes veem',
    agents: 'No dia a dia',
    crm: 'CRM',
    whatsapp: 'Grupos e celular',
  },
  distribution: {
    none: 'Desligada',
    random: 'Aleatória',
    balanced: 'Equilibrada',
  },
  options: {
    autoDistribution: {
      label: 'Distribuição automática',
      hint: 'Entrega os pendentes a quem está online na fila. A equilibrada escolhe quem tem menos atendimentos.',
    },
    returnToPending: {
      label: 'Devolver à fila se o atendente demorar',
      hint: 'Quanto tempo o cliente espera por resposta até o atendimento voltar a ficar pendente.',
    },
    DirectTicketsToWallets: {
      label: 'Direcionar para o dono da carteira',
      hint: 'Quem está na carteira de um atendente vai direto para ele, e os outros não o veem.',
    },
    requireClosingReason: {
      label: 'Exigir motivo de encerramento',
      hint: 'Para resolver, é preciso escolher um motivo, se a fila tiver algum.',
    },
    maxOutOfHoursMessages: {
      label: 'Repetir o aviso de fora do horário',
      hint: 'Quantas vezes, no máximo, a mesma pessoa o recebe em 12 horas.',
    },
    NotViewAssignedTickets: {
      label: 'Ocultar atendimentos de colegas',
      hint: 'O atendente só vê os próprios e os que ainda não têm dono.',
    },
    NotViewTicketsChatBot: {
      label: 'Ocultar atendimentos do chatbot',
      hint: 'O atendente só os vê depois que o robô os passa adiante.',
    },
    disableSpying: {
      label: 'Impedir espiar',
      hint: 'Só administradores leem a conversa antes de aceitá-la.',
    },
    queueSeparatedMessages: {
      label: 'Separar mensagens por fila',
      hint: 'O atendente não lê o que foi dito enquanto o atendimento estava em outra fila.',
    },
    hideNumbers: {
      label: 'Ocultar telefones',
      hint: 'Só administradores e supervisores gerais veem o número dos contatos.',
    },
    contactsAdminOnly: {
      label: 'Lista de contatos só para administradores',
      hint: 'Os demais só chegam aos contatos dos atendimentos que veem.',
    },
    hideTicketCounts: {
      label: 'Ocultar a contagem das abas',
      hint: 'Só supervisores e administradores veem quantos atendimentos há em cada aba.',
    },
    requireSignature: {
      label: 'Exigir assinatura',
      hint: 'Toda resposta leva o nome de quem escreveu. Só administradores podem desligar.',
    },
    disableReopening: {
      label: 'Impedir reabrir',
      hint: 'Só administradores reabrem um atendimento resolvido.',
    },
    auditMode: {
      label: 'Modo auditoria',
      hint: 'Supervisores e administradores leem o atendimento de outra pessoa sem marcá-lo como lido.',
    },
    listContactsWithoutTickets: {
      label: 'Mostrar contatos sem atendimento na busca',
      hint: 'A busca da lista também traz contatos com quem iniciar uma conversa.',
    },
    lanePerUser: {
      label: 'Um quadro para cada usuário',
      hint: 'Cada pessoa cria as próprias etapas, e os administradores só consultam. Desligado, todos usam o mesmo quadro. Trocar não apaga nada.',
    },
    shareCrm: {
      label: 'Compartilhar o CRM',
      hint: 'Com um quadro para cada usuário, todos podem consultar o dos colegas, sem alterar.',
    },
    groupnotification: {
      label: 'Notificar mensagens de grupos',
      hint: 'Grupos também tocam o som e mostram a notificação.',
    },
    rejectCalls: {
      label: 'Recusar chamadas de WhatsApp',
      hint: 'Vale para todos os canais por QR code e PLUS. A resposta automática fica em cada canal.',
    },
    ignoreExternalMessages: {
      label: 'Ignorar mensagens enviadas pelo celular',
      hint: 'O que a equipe manda direto do aparelho não abre atendimento.',
    },
  },
  company: {
    title: 'Empresa',
    nameHint: 'Como aparece para a equipe.',
    timeZone: {
      label: 'Fuso horário',
      hint: 'Rege horários, feriados e agendamentos.',
    },
    language: {
      label: 'Idioma dos clientes',
      hint: 'Usado em saudações e no chat do site.',
    },
    country: {
      label: 'País',
      hint: 'Completa telefones digitados sem o código.',
    },
  },
};
