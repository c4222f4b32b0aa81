export const home = {
  greeting: {
    morning: 'Bom dia, {{name}}',
    afternoon: 'Boa tarde, {{name}}',
    evening: 'Boa noite, {{name}}',
  },
  description: 'Veja como está o atendimento de {{company}} agora.',
  totals: {
    pending: 'Pendentes',
    open: 'Abertos',
    queueless: 'Sem fila',
    available: 'Disponíveis',
  },
  dashboard: {
    title: 'Desempenho',
    ownTitle: 'Seu desempenho',
    metrics: {
      created: 'Novos',
      resolved: 'Resolvidos',
      rating: 'Nota média',
      waitSeconds: 'Espera média',
      firstReplySeconds: '1ª resposta média',
      handlingSeconds: 'Duração média',
    },
    hints: {
      created: 'Atendimentos que começaram no período.',
      resolved: 'Resoluções feitas no período, mesmo que o atendimento tenha sido reaberto depois.',
      rating: 'Média das notas de 1 a 5 que os clientes deram no período.',
      waitSeconds: 'Da chegada, ou da saída do chatbot, até alguém assumir.',
      firstReplySeconds:
        'Da primeira mensagem do cliente até a primeira de uma pessoa. Respostas automáticas não contam.',
      handlingSeconds: 'De quando alguém assume até a resolução.',
    },
    before: 'antes: {{value}}',
    compared: 'Comparado com {{days}}. Clique em um número para ver os atendimentos.',
    timeline: {
      hour: 'Atendimentos por hora',
      day: 'Atendimentos por dia',
      month: 'Atendimentos por mês',
    },
    queues: 'Novos por fila',
    channels: 'Novos por canal',
    hours: 'Quando os clientes escrevem',
    weekday: 'Dia',
    hour_one: '{{day}} {{hour}}h: {{count}} atendimento',
    hour_other: '{{day}} {{hour}}h: {{count}} atendimentos',
    scores: 'Avaliações',
    team: 'Equipe',
    person: 'Pessoa',
    nobody: 'Sem atendente',
    openNow: 'Abertos agora',
    presence: { title: 'Agora', online: 'Online', paused: 'Em pausa', offline: 'Offline' },
    none: 'Nada neste período.',
    empty: {
      title: 'Nenhum atendimento neste período',
      hint: 'Os números aparecem aqui conforme os clientes escrevem. Você também pode escolher outro período.',
    },
  },
  channels: { title: 'Canais', empty: 'Nenhum canal conectado ainda.' },
  queues: {
    title: 'Suas filas',
    empty:
      'Você ainda não está em nenhuma fila, então vê os seus atendimentos e os pendentes sem fila.',
    seesAll: 'Seu perfil vê os atendimentos de todas as filas.',
  },
  steps: {
    title: 'Primeiros passos',
    progress: '{{done}} de {{total}}',
    hide: 'Ocultar',
    done: 'Concluído',
    channel: {
      title: 'Conecte um canal',
      description: 'WhatsApp, Instagram, Telegram ou o chat do site, que fica pronto em um minuto.',
      action: 'Conectar canal',
    },
    chat: {
      title: 'Receba a primeira mensagem',
      description:
        'Com o canal conectado, escreva como se fosse um cliente e veja a conversa chegar.',
    },
    queue: {
      title: 'Crie uma fila',
      description: 'Filas como Vendas e Suporte levam cada conversa à pessoa certa.',
      action: 'Criar fila',
    },
    colleague: {
      title: 'Convide alguém da equipe',
      description: 'A pessoa recebe um link seu e escolhe a própria senha.',
      action: 'Convidar',
    },
  },
};
