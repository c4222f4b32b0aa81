export const channels = {
  title: 'Canais',
  description: 'Por onde os clientes falam com você.',
  new: 'Novo canal',
  edit: 'Editar canal',
  chooseType: 'Qual canal você quer conectar?',
  connect: 'Conectar',
  queue: 'Fila',
  queueHint: 'Onde entram os novos atendimentos.',
  sites: 'Sites',
  account: 'Conta',
  lastReceived: 'Última recebida',
  lastSent: 'Última enviada',
  downSince: 'Fora do ar desde',
  wasDown: 'Última queda',
  noMessage: 'Nenhuma ainda',
  try: 'Testar como cliente',
  restart: 'Reconectar',
  replaceToken: 'Trocar o token',
  bringBack: 'Reativar',
  saved: 'Canal {{name}} salvo.',
  restarted: 'Conectando {{name}}.',
  statuses: {
    connecting: 'Conectando',
    pairing: 'Aguardando o celular',
    connected: 'Conectado',
    disconnected: 'Desconectado',
    archived: 'Arquivado',
  },
  problems: {
    credentials: {
      description: 'O token foi recusado',
      detail: 'Ele está incompleto ou foi revogado. Copie o token atual e troque-o aqui.',
    },
    unreachable: {
      description: 'O serviço não está respondendo',
      detail: 'Continuamos tentando. Se demorar, confira o acesso do servidor à internet.',
    },
    conflict: {
      description: 'Outro programa está usando esta conta',
      detail: 'Desligue-o, ou gere um novo token, e reconecte.',
    },
    'account-in-use': {
      description: 'Esta conta já está em outro canal',
      detail: 'Arquive o outro canal e reconecte, ou use outra conta.',
    },
    'webhook-refused': {
      description: 'O serviço recusou o endereço do Balcão',
      detail:
        'BALCAO_PUBLIC_URL precisa ser um endereço https público, com certificado válido. Corrija e reconecte.',
    },
    restricted: {
      description: 'A conta está com restrição',
      detail:
        'Veja no painel do serviço se há um bloqueio, um pagamento pendente ou um número sem registro. Resolva e reconecte.',
    },
    'logged-out': {
      description: 'O celular foi desconectado',
      detail: 'Para voltar a receber e enviar, gere um novo código e conecte o celular.',
    },
    'pairing-expired': {
      description: 'O código expirou',
      detail: 'Ele não foi usado a tempo. Com o celular em mãos, gere outro.',
    },
    outdated: {
      description: 'O WhatsApp recusou esta versão',
      detail: 'Quem cuida do servidor precisa atualizar o Balcão. Depois, reconecte.',
    },
    'secrets-unreadable': {
      description: 'Não foi possível ler o token salvo',
      detail: 'A chave de criptografia do servidor mudou. Informe o token de novo.',
    },
    demo: {
      description: 'Canal de demonstração',
      detail:
        'Ele nunca se conecta, e as respostas ficam em espera. Para atender de verdade, crie um novo canal.',
    },
  },
  empty: {
    title: 'Nenhum canal conectado',
    description:
      'Conecte um canal para receber mensagens. O chat do site fica pronto em um minuto.',
    action: 'Conectar um canal',
  },
  archived: { title: 'Arquivados', description: 'Guardam o histórico e não contam no plano.' },
  archive: {
    action: 'Arquivar',
    title: 'Arquivar {{name}}?',
    description:
      'O canal para de receber e enviar mensagens. O histórico fica guardado, e você pode reativá-lo quando quiser.',
    done: 'Canal {{name}} arquivado.',
  },
  install: {
    action: 'Instalar no site',
    title: 'Coloque o chat no seu site',
    description: 'O chat já funciona. Você pode testá-lo agora, antes mesmo de mexer no site.',
    label: 'Código de instalação',
    hint: 'Cole esta linha antes de </body> em cada página que deve mostrar o chat.',
  },
  webchat: {
    pitch: 'Um balão de conversa em qualquer site, com uma linha de código.',
    new: 'Novo chat do site',
    welcome: 'Mensagem de boas-vindas',
    welcomeHint: 'Aparece quando o visitante abre o chat. Em branco, usamos uma saudação padrão.',
    sites: 'Sites permitidos',
    sitesHint: 'Separe com vírgula. Em branco, qualquer site pode mostrar o chat.',
    sitesPlaceholder: 'Ex.: www.loja.com.br',
    anySite: 'Qualquer site',
  },
  telegram: {
    pitch: 'Conversas e grupos por meio de um bot seu.',
    new: 'Novo canal do Telegram',
    steps: {
      open: 'No Telegram, abra o <botfather>@BotFather</botfather>.',
      create: 'Envie <code>/newbot</code> e escolha o nome e o usuário do seu bot.',
      copy: 'Copie o token que ele responder e cole abaixo.',
    },
    token: 'Token do bot',
    tokenHint: 'Fica guardado com criptografia e não é mostrado de novo.',
    keepToken: 'Deixe em branco para manter o atual. Para ver o token, envie /token ao @BotFather.',
  },
  whatsapp: {
    pitch: 'Conecte seu celular, como no WhatsApp Web. Tem grupos, mas não botões.',
    new: 'Novo canal do WhatsApp por QR code',
    risk: {
      description: 'Esta conexão não é oficial',
      detail:
        'O WhatsApp pode banir o número, principalmente se ele escrever para quem não pediu. Se você não pode perder este número, use o WhatsApp oficial.',
    },
    pairingNumber: 'Número para conectar por código',
    pairingNumberHint:
      'Com o código do país, como 55 11 99999-0000. Em branco, mostramos um QR code.',
    importDays: 'Dias de histórico',
    importDaysHint: 'Conversas trazidas do celular ao conectar. De 0 a {{most}}.',
    importStartDate: 'Importar mensagens de',
    importEndDate: 'Importar mensagens até',
    importStartHint: 'Opcional. Vêm do celular ao conectar.',
    importEndHint: 'No máximo {{most}} dias depois, no fuso da empresa.',
    rejectCalls: 'Recusar ligações',
    callMessage: 'Mensagem para quem ligar',
    callMessageHint: 'Em branco, a ligação é recusada sem resposta.',
    proxy: 'Proxy',
    proxyHint: 'Opcional. Ex.: http://usuario:senha@servidor:3128',
    keepProxy: 'Há um proxy salvo. Deixe em branco para mantê-lo.',
    removeProxy: 'Remover o proxy',
    lostSession:
      'A sessão salva não serve mais. Desconecte e conecte o celular de novo. Se o canal usa proxy, informe-o outra vez.',
  },
  pairing: {
    action: 'Conectar o celular',
    steps: {
      open: 'Abra o WhatsApp no celular e vá ao menu ou às configurações.',
      devices: 'Toque em <b>Dispositivos conectados › Conectar dispositivo</b>.',
      qr: 'Aponte a câmera para o QR code abaixo.',
      code: 'Toque em <b>Conectar com número de telefone</b> e digite o código abaixo.',
    },
    qr: 'QR code do WhatsApp',
    waiting: 'Falando com o WhatsApp…',
    renew: { qr: 'Gerar novo QR code', code: 'Gerar novo código' },
    done: 'Celular conectado a {{name}}.',
  },
  disconnect: {
    action: 'Desconectar',
    title: 'Desconectar {{name}}?',
    description:
      'O canal para de receber e enviar até você conectar um celular de novo. O histórico fica guardado.',
    done: 'Canal {{name}} desconectado.',
  },
  'whatsapp-cloud': {
    pitch:
      'Pela API da Meta, com botões e modelos. Após 24 horas sem o cliente escrever, só modelos.',
    new: 'Novo canal do WhatsApp oficial',
    steps: {
      app: 'No <apps>painel de apps da Meta</apps>, abra ou crie um app com o WhatsApp.',
      ids: 'Em <b>WhatsApp › Configuração da API</b>, copie os IDs do número e da conta.',
      token:
        'Nas <business>configurações do negócio</business>, em <b>Usuários do sistema</b>, gere um token com <code>whatsapp_business_messaging</code> e <code>whatsapp_business_management</code>.',
      secret: 'De volta ao app, copie a chave secreta em <b>Configurações do app › Básico</b>.',
    },
    phoneNumberId: 'ID do número de telefone',
    phoneNumberIdHint: 'O código da Meta, não o telefone.',
    businessAccountId: 'ID da conta do WhatsApp Business',
    businessAccountIdHint: 'Também chamado de WABA ID.',
    accessToken: 'Token de acesso',
    accessTokenHint: 'Use um que não expire: o temporário dura poucas horas.',
    appSecret: 'Chave secreta do app',
    appSecretHint: 'Com ela conferimos que cada mensagem veio mesmo da Meta.',
    keepSecret: 'Deixe em branco para não trocar.',
    webhookToken: 'Token de verificação',
    webhookTokenHint:
      'Criamos este para você colar na Meta, ao configurar o webhook. Copie: ele não pode ser consultado depois.',
    newWebhookToken: 'Gerar outro token de verificação',
    newWebhookTokenHint:
      'Passa a valer quando você salvar. Copie agora: ele não é mostrado de novo.',
    version: 'Versão da API',
    versionHint: 'Só mude se a Meta pedir.',
    refusedToken:
      'Ele expirou, foi revogado ou não dá acesso a este número. Confira os IDs, gere um token permanente em Usuários do sistema, na Meta, e troque-o aqui.',
    templates: 'Modelos de mensagem',
    fallback: {
      description:
        'Envio de reserva: se a Meta recusar uma mensagem, ela sai por um servidor wwebjs-api seu, ligado ao mesmo número. Não é oficial, e o número pode ser banido.',
      url: 'Servidor wwebjs-api',
      urlHint: 'Em branco, não há envio de reserva.',
      session: 'Nome da sessão',
      key: 'Chave da API',
    },
  },
  webhook: {
    action: 'Configurar o webhook',
    title: 'Configure o webhook na Meta',
    description:
      'É por ele que as mensagens dos clientes chegam aqui. Basta fazer uma vez para cada app.',
    steps: {
      open: 'No <apps>seu app</apps>, abra <b>WhatsApp › Configuração</b>.',
      paste: 'Cole a URL e o token de verificação e clique em <b>Verificar e salvar</b>.',
      subscribe:
        'Assine os campos <code>messages</code>, <code>smb_message_echoes</code> e <code>message_template_status_update</code>.',
    },
    url: 'URL de callback',
    lastChance: 'Esta é a última vez que ele aparece.',
    lostToken:
      'O token de verificação não é mostrado de novo. Se você não o guardou, edite o canal e gere outro.',
    insecure: {
      description: 'A Meta só aceita endereços https',
      detail:
        'Com este endereço, nenhuma mensagem vai chegar. Quem cuida do servidor precisa definir BALCAO_PUBLIC_URL com um endereço https público.',
    },
  },
  register: {
    action: 'Registrar o número',
    description:
      'Um número novo na API oficial só envia e recebe depois de registrado. Se o seu já funciona, não precisa fazer nada.',
    pin: 'PIN de 6 dígitos',
    pinHint:
      'O da confirmação em duas etapas. Se o número não tem um, este passa a ser o PIN: anote-o.',
    warning:
      'A Meta permite dez tentativas em 72 horas. Depois disso, bloqueia o registro do número por três dias.',
    submit: 'Registrar',
    done: 'Número de {{name}} registrado.',
  },
  parked: {
    action: 'Eventos retidos',
    title: 'Eventos retidos de {{name}}',
    description:
      'O canal recebeu estes dados, mas o Balcão não conseguiu ler ou guardar. Vale reprocessar depois de uma atualização.',
    latest: 'Aqui estão os {{shown}} mais recentes, de {{total}}.',
    content: 'Ver o conteúdo',
    replay: 'Reprocessar',
    discard: 'Descartar',
    discardForGood: 'Descartar de vez',
    stored: 'Evento processado.',
    stillUnreadable: 'Ainda não deu para ler este evento. Ele continua retido.',
    empty: {
      title: 'Nada retido',
      description: 'Se chegar algo que o Balcão não consiga ler, fica guardado aqui.',
    },
  },
  groups: { whatsapp: 'WhatsApp: três formas de conectar', others: 'Outros canais' },
  traits: {
    official: 'Oficial',
    unofficial: 'Risco de banimento',
    free: 'Grátis',
    metaCharges: 'A Meta cobra pelo uso',
    subscription: 'Assinatura à parte',
  },
  user: 'Atendente',
  userHint: 'Os novos atendimentos ficam esperando por esta pessoa.',
  anyUser: 'Qualquer pessoa',
  inactiveUser: 'Usuário desativado',
  eventsAction: 'Enviar eventos (webhook)',
  transcriptionAction: 'Transcrever áudios',
  advanced: 'Opções avançadas',
  retries: 'Tentativas de conexão',
  default: {
    badge: 'Padrão',
    set: 'Usar como padrão',
    unset: 'Deixar de usar como padrão',
    done: 'Novas conversas agora começam por {{name}}.',
  },
  warnings: {
    silent: {
      description: 'Nada chega há mais tempo que o normal',
      detail:
        'Mande uma mensagem de teste. Se ela não aparecer, reconecte e confira a conta no serviço.',
    },
    'new-chats-paused': {
      description: 'O WhatsApp impediu este número de iniciar conversas',
      detail:
        'As mensagens para novos contatos estão em espera, e as respostas saem normalmente. Retome só quando o aviso sumir do celular.',
    },
    'no-ffmpeg': {
      description: 'Um áudio foi enviado como arquivo',
      detail: 'Para enviar mensagens de voz, quem cuida do servidor precisa instalar o ffmpeg.',
    },
  },
  resume: {
    action: 'Retomar os envios',
    title: 'Retomar os envios de {{name}}?',
    description:
      'As mensagens em espera para novos contatos começam a sair. Se a restrição ainda estiver valendo, insistir pode fazer o WhatsApp banir o número de vez.',
    done: 'Envios de {{name}} retomados.',
  },
  work: {
    live: 'Atendimentos em andamento',
    closed: 'Atendimentos resolvidos',
    target: 'Mover os que estão em andamento para',
    targetHint:
      'Opcional. As respostas em espera vão junto, e o cliente passa a recebê-las do outro número.',
    choose: 'Escolha um canal',
    move: 'Mover',
    schedules: 'Mensagens agendadas',
    senders: 'Campanhas, funis e API',
    sendersFate: {
      moved:
        'Passaram para o outro canal: {{names}}. Campanhas que estavam enviando ficam pausadas.',
      left: 'Ficaram, porque o outro canal não aceita o arquivo ou exige outro modelo: {{names}}.',
    },
    noTarget: 'Para mover os que estão em andamento, conecte antes outro canal de WhatsApp.',
    moved_zero: 'Nenhum atendimento foi movido.',
    moved_one: '{{count}} atendimento foi movido.',
    moved_other: '{{count}} atendimentos foram movidos.',
    left_one: '{{count}} ficou neste canal. Sem o telefone do contato, não dá para mover.',
    left_other: '{{count}} ficaram neste canal. Sem o telefone do contato, não dá para mover.',
    pending: 'Clique em Mover, ou limpe a escolha, para continuar.',
  },
  remove: {
    title: 'Excluir {{name}}?',
    rather:
      'Prefere arquivar? O canal para de funcionar e libera a vaga no plano, mas o histórico fica guardado.',
    archive: 'Arquivar em vez de excluir',
    description:
      'Excluir apaga para sempre todos os atendimentos, mensagens e arquivos deste canal. Não dá para desfazer.',
    confirm: 'Para excluir, digite “{{name}}”',
    action: 'Excluir para sempre',
    done: 'Canal {{name}} excluído.',
  },
  contacts: {
    action: 'Trazer os contatos do celular',
    description:
      'Os contatos da agenda do celular passam a aparecer no Balcão. Ninguém recebe mensagem por isso.',
    submit: 'Trazer contatos',
    found_one: 'Trazendo {{count, number}} contato.',
    found_other: 'Trazendo {{count, number}} contatos.',
  },
  check: {
    action: 'Verificar um número',
    submit: 'Verificar',
    exists: '{{number}} tem WhatsApp.',
    missing: '{{number}} não tem WhatsApp.',
  },
  'whatsapp-plus': {
    pitch: 'Também por QR code, mas pelo serviço uazapi. Tem grupos, botões e carrossel.',
    new: 'Novo canal do WhatsApp PLUS',
    steps: {
      create: 'No painel da uazapi, crie uma instância só para este canal.',
      copy: 'Copie o endereço do servidor e o token da instância.',
      pair: 'Clique em <b>Conectar</b> com o celular em mãos. O webhook é configurado sozinho.',
    },
    server: 'Servidor',
    serverHint: 'Ex.: https://suaempresa.uazapi.com',
    token: 'Token da instância',
    tokenHint: 'Não é o token de administrador.',
  },
  page: {
    humanAgent: 'A Meta aprovou o recurso Human Agent para este app',
    humanAgentHint:
      'Com ele, os atendentes têm 7 dias para responder, em vez de 24 horas. Sem a aprovação, a Meta recusa essas respostas.',
    tokenHint: 'Use um de longa duração: o temporário expira em poucas horas.',
    refusedToken:
      'Ele expirou, foi revogado ou não dá acesso a esta conta. Confira o ID, gere outro token no seu app da Meta e troque-o aqui.',
    restricted:
      'Veja na Meta se o app foi aprovado, se a conta permite o acesso às mensagens e se há algum bloqueio. Resolva e reconecte.',
  },
  messenger: {
    pitch: 'Mensagens e comentários da sua Página do Facebook.',
    new: 'Novo canal do Messenger',
    accountId: 'ID da Página',
    steps: {
      app: 'No <apps>painel de apps da Meta</apps>, abra ou crie um app com o Messenger.',
      token:
        'Nas configurações do Messenger, conecte a Página, copie o ID dela e gere um token com <code>pages_messaging</code>.',
      webhook: 'No <apps>seu app</apps>, abra <b>Webhooks</b> e escolha <b>Page</b>.',
      subscribe:
        'Assine os campos <code>messages</code>, <code>message_echoes</code>, <code>message_deliveries</code>, <code>message_reads</code>, <code>message_reactions</code>, <code>message_edits</code>, <code>messaging_postbacks</code> e, para os comentários, <code>feed</code>.',
    },
  },
  instagram: {
    pitch: 'Direct, stories e comentários da sua conta profissional.',
    new: 'Novo canal do Instagram',
    accountId: 'ID da conta do Instagram',
    steps: {
      app: 'No <apps>painel de apps da Meta</apps>, abra ou crie um app com o Instagram. A conta precisa ser profissional e permitir o acesso às mensagens.',
      token:
        'Adicione a conta, copie o ID dela e gere um token com acesso a mensagens e comentários. Também serve o token da Página ligada à conta.',
      secret:
        'Copie a chave secreta do app do Instagram, na mesma tela. Com o token da Página, use a de <b>Configurações do app › Básico</b>.',
      webhook: 'No <apps>seu app</apps>, abra <b>Webhooks</b> e escolha <b>Instagram</b>.',
      subscribe:
        'Assine os campos <code>messages</code>, <code>message_reactions</code>, <code>messaging_seen</code>, <code>messaging_postbacks</code>, <code>comments</code> e <code>live_comments</code>.',
    },
  },
  hub: {
    pitch:
      'WhatsApp oficial, Instagram ou Messenger pela sua conta na NotificaMe, sem criar um app na Meta.',
    new: 'Novo canal do Hub NotificaMe',
    steps: {
      connect:
        'No site do NotificaMe Hub, conecte o WhatsApp, o Instagram ou a Página que você quer atender.',
      copy: 'Copie o token da <b>conta</b>, e não o de um canal, e cole abaixo.',
      pick: 'Clique em <b>Buscar canais</b> e escolha um. O webhook é configurado sozinho.',
    },
    token: 'Token da conta',
    find: 'Buscar canais',
    channel: 'Canal do hub',
    findFirst: 'Busque os canais para escolher',
    keepChannel: 'O mesmo de agora',
    none: 'O hub não listou nenhum canal. Conecte um no site dele, ou cole aqui o token do canal.',
    channelToken: 'Token do canal',
    network: 'Rede',
    networkHint: 'Só escolha se o hub não informar.',
    automatic: 'Automática',
    versionHint: 'Só mude se a NotificaMe pedir.',
    unlisted:
      'Confira o token da conta e busque de novo. Se ele está certo, cole aqui o token do canal.',
  },
};
