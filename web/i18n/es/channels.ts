import type { channels as pt } from '../pt/channels.ts';

export const channels: typeof pt = {
  title: 'Canales',
  description: 'Por dónde te escriben los clientes.',
  new: 'Nuevo canal',
  edit: 'Editar canal',
  chooseType: '¿Qué canal quieres conectar?',
  connect: 'Conectar',
  queue: 'Cola',
  queueHint: 'Adonde van los tickets nuevos.',
  sites: 'Sitios',
  account: 'Cuenta',
  lastReceived: 'Último recibido',
  lastSent: 'Último enviado',
  downSince: 'Caído desde',
  wasDown: 'Última caída',
  noMessage: 'Ninguno todavía',
  try: 'Probar como cliente',
  restart: 'Reconectar',
  replaceToken: 'Cambiar el token',
  bringBack: 'Reactivar',
  saved: 'Canal {{name}} guardado.',
  restarted: 'Conectando {{name}}.',
  statuses: {
    connecting: 'Conectando',
    pairing: 'Esperando el teléfono',
    connected: 'Conectado',
    disconnected: 'Desconectado',
    archived: 'Archivado',
  },
  problems: {
    credentials: {
      description: 'El token fue rechazado',
      detail: 'Está incompleto o fue revocado. Copia el token actual y cámbialo aquí.',
    },
    unreachable: {
      description: 'El servicio no responde',
      detail: 'Seguimos intentándolo. Si tarda, revisa el acceso del servidor a internet.',
    },
    conflict: {
      description: 'Otro programa está usando esta cuenta',
      detail: 'Apágalo, o genera un token nuevo, y reconecta.',
    },
    'account-in-use': {
      description: 'Esta cuenta ya está en otro canal',
      detail: 'Archiva el otro canal y reconecta, o usa otra cuenta.',
    },
    'webhook-refused': {
      description: 'El servicio rechazó la dirección de Balcão',
      detail:
        'BALCAO_PUBLIC_URL debe ser una dirección https pública con certificado válido. Corrígela y reconecta.',
    },
    restricted: {
      description: 'La cuenta está restringida',
      detail:
        'Mira en el panel del servicio si hay un bloqueo, un pago pendiente o un número sin registrar. Resuélvelo y reconecta.',
    },
    'logged-out': {
      description: 'El teléfono se desvinculó',
      detail: 'Para volver a recibir y enviar, genera un código nuevo y vincula el teléfono.',
    },
    'pairing-expired': {
      description: 'El código caducó',
      detail: 'No se usó a tiempo. Con el teléfono a mano, genera otro.',
    },
    outdated: {
      description: 'WhatsApp rechazó esta versión',
      detail: 'Quien administra el servidor debe actualizar Balcão. Después, reconecta.',
    },
    'secrets-unreadable': {
      description: 'No se pudo leer el token guardado',
      detail: 'La clave de cifrado del servidor cambió. Introduce el token de nuevo.',
    },
    demo: {
      description: 'Canal de demostración',
      detail:
        'Nunca se conecta y las respuestas quedan en espera. Para atender de verdad, crea un canal nuevo.',
    },
  },
  empty: {
    title: 'Ningún canal conectado',
    description: 'Conecta un canal para recibir mensajes. El chat web queda listo en un minuto.',
    action: 'Conectar un canal',
  },
  archived: { title: 'Archivados', description: 'Conservan el historial y no cuentan en el plan.' },
  archive: {
    action: 'Archivar',
    title: '¿Archivar {{name}}?',
    description:
      'El canal deja de recibir y enviar mensajes. El historial se conserva y puedes reactivarlo cuando quieras.',
    done: 'Canal {{name}} archivado.',
  },
  install: {
    action: 'Instalar en el sitio',
    title: 'Pon el chat en tu sitio',
    description: 'El chat ya funciona. Puedes probarlo ahora, antes de tocar tu sitio.',
    label: 'Código de instalación',
    hint: 'Pega esta línea antes de </body> en cada página que deba mostrar el chat.',
  },
  webchat: {
    pitch: 'Una burbuja de chat en cualquier sitio, con una línea de código.',
    new: 'Nuevo chat web',
    welcome: 'Mensaje de bienvenida',
    welcomeHint: 'Aparece cuando el visitante abre el chat. En blanco, se usa un saludo estándar.',
    sites: 'Sitios permitidos',
    sitesHint: 'Sepáralos con comas. En blanco, cualquier sitio puede mostrar el chat.',
    sitesPlaceholder: 'Ej.: www.tienda.com',
    anySite: 'Cualquier sitio',
  },
  telegram: {
    pitch: 'Chats y grupos mediante tu propio bot.',
    new: 'Nuevo canal de Telegram',
    steps: {
      open: 'En Telegram, abre <botfather>@BotFather</botfather>.',
      create: 'Envía <code>/newbot</code> y elige el nombre y el usuario de tu bot.',
      copy: 'Copia el token que te responda y pégalo abajo.',
    },
    token: 'Token del bot',
    tokenHint: 'Se guarda cifrado y no se vuelve a mostrar.',
    keepToken:
      'Déjalo en blanco para mantener el actual. Para ver el token, envía /token a @BotFather.',
  },
  whatsapp: {
    pitch: 'Vincula tu teléfono, como en WhatsApp Web. Tiene grupos, pero no botones.',
    new: 'Nuevo canal de WhatsApp por código QR',
    risk: {
      description: 'Esta conexión no es oficial',
      detail:
        'WhatsApp puede bloquear el número, sobre todo si escribe a quien no lo pidió. Si no puedes perder este número, usa WhatsApp oficial.',
    },
    pairingNumber: 'Número para vincular por código',
    pairingNumberHint:
      'Con el código de país, como 55 11 99999-0000. En blanco, se muestra un código QR.',
    importDays: 'Días de historial',
    importDaysHint: 'Chats que se traen del teléfono al vincular. De 0 a {{most}}.',
    importStartDate: 'Importar mensajes desde',
    importEndDate: 'Importar mensajes hasta',
    importStartHint: 'Opcional. Se traen del teléfono al vincular.',
    importEndHint: 'Hasta {{most}} días después, en la zona de la empresa.',
    rejectCalls: 'Rechazar llamadas',
    callMessage: 'Mensaje para quien llame',
    callMessageHint: 'En blanco, la llamada se rechaza sin respuesta.',
    proxy: 'Proxy',
    proxyHint: 'Opcional. Ej.: http://usuario:clave@servidor:3128',
    keepProxy: 'Hay un proxy guardado. Déjalo en blanco para mantenerlo.',
    removeProxy: 'Quitar el proxy',
    lostSession:
      'La sesión guardada ya no sirve. Desconecta y vincula el teléfono de nuevo. Si el canal usa proxy, introdúcelo otra vez.',
  },
  pairing: {
    action: 'Vincular el teléfono',
    steps: {
      open: 'Abre WhatsApp en el teléfono y ve al menú o a los ajustes.',
      devices: 'Toca <b>Dispositivos vinculados › Vincular un dispositivo</b>.',
      qr: 'Apunta la cámara al código QR de abajo.',
      code: 'Toca <b>Vincular con el número de teléfono</b> y escribe el código de abajo.',
    },
    qr: 'Código QR de WhatsApp',
    waiting: 'Conectando con WhatsApp…',
    renew: { qr: 'Nuevo código QR', code: 'Nuevo código' },
    done: 'Teléfono vinculado a {{name}}.',
  },
  disconnect: {
    action: 'Desconectar',
    title: '¿Desconectar {{name}}?',
    description:
      'El canal deja de recibir y enviar hasta que vincules un teléfono de nuevo. El historial se conserva.',
    done: 'Canal {{name}} desconectado.',
  },
  'whatsapp-cloud': {
    pitch:
      'Por la API de Meta, con botones y plantillas. Tras 24 horas sin que el cliente escriba, solo plantillas.',
    new: 'Nuevo canal de WhatsApp oficial',
    steps: {
      app: 'En el <apps>panel de apps de Meta</apps>, abre o crea una app con WhatsApp.',
      ids: 'En <b>WhatsApp › Configuración de la API</b>, copia los ID del número y de la cuenta.',
      token:
        'En la <business>configuración del negocio</business>, en <b>Usuarios del sistema</b>, genera un token con <code>whatsapp_business_messaging</code> y <code>whatsapp_business_management</code>.',
      secret:
        'De vuelta en la app, copia la clave secreta en <b>Configuración de la app › Básica</b>.',
    },
    phoneNumberId: 'ID del número de teléfono',
    phoneNumberIdHint: 'El código de Meta, no el teléfono.',
    businessAccountId: 'ID de la cuenta de WhatsApp Business',
    businessAccountIdHint: 'También llamado WABA ID.',
    accessToken: 'Token de acceso',
    accessTokenHint: 'Usa uno que no caduque: el temporal dura pocas horas.',
    appSecret: 'Clave secreta de la app',
    appSecretHint: 'Con ella comprobamos que cada mensaje viene de Meta.',
    keepSecret: 'Déjalo en blanco para no cambiarlo.',
    webhookToken: 'Token de verificación',
    webhookTokenHint:
      'Lo creamos para que lo pegues en Meta al configurar el webhook. Cópialo: no se puede consultar después.',
    newWebhookToken: 'Generar otro token de verificación',
    newWebhookTokenHint: 'Vale desde que guardes. Cópialo ahora: no se vuelve a mostrar.',
    version: 'Versión de la API',
    versionHint: 'Cámbiala solo si Meta lo pide.',
    refusedToken:
      'Caducó, fue revocado o no da acceso a este número. Revisa los ID, genera un token permanente en Usuarios del sistema, en Meta, y cámbialo aquí.',
    templates: 'Plantillas de mensaje',
    fallback: {
      description:
        'Envío de respaldo: si Meta rechaza un mensaje, sale por un servidor wwebjs-api tuyo, vinculado al mismo número. No es oficial, y el número puede ser bloqueado.',
      url: 'Servidor wwebjs-api',
      urlHint: 'En blanco, no hay envío de respaldo.',
      session: 'Nombre de la sesión',
      key: 'Clave de la API',
    },
  },
  webhook: {
    action: 'Configurar el webhook',
    title: 'Configura el webhook en Meta',
    description:
      'Por él llegan aquí los mensajes de los clientes. Basta con hacerlo una vez por app.',
    steps: {
      open: 'En <apps>tu app</apps>, abre <b>WhatsApp › Configuración</b>.',
      paste: 'Pega la URL y el token de verificación y pulsa <b>Verificar y guardar</b>.',
      subscribe:
        'Suscríbete a los campos <code>messages</code>, <code>smb_message_echoes</code> y <code>message_template_status_update</code>.',
    },
    url: 'URL de devolución de llamada',
    lastChance: 'Esta es la última vez que se muestra.',
    lostToken:
      'El token de verificación no se vuelve a mostrar. Si no lo guardaste, edita el canal y genera otro.',
    insecure: {
      description: 'Meta solo acepta direcciones https',
      detail:
        'Con esta dirección no llegará ningún mensaje. Quien administra el servidor debe poner en BALCAO_PUBLIC_URL una dirección https pública.',
    },
  },
  register: {
    action: 'Registrar el número',
    description:
      'Un número nuevo en la API oficial solo envía y recibe una vez registrado. Si el tuyo ya funciona, no hace falta.',
    pin: 'PIN de 6 dígitos',
    pinHint:
      'El de la verificación en dos pasos. Si el número no tiene uno, este pasa a ser su PIN: anótalo.',
    warning:
      'Meta permite diez intentos en 72 horas. Después bloquea el registro del número durante tres días.',
    submit: 'Registrar',
    done: 'Número de {{name}} registrado.',
  },
  parked: {
    action: 'Eventos retenidos',
    title: 'Eventos retenidos de {{name}}',
    description:
      'El canal recibió estos datos, pero Balcão no pudo leerlos o guardarlos. Conviene reprocesarlos tras una actualización.',
    latest: 'Aquí están los {{shown}} más recientes, de {{total}}.',
    content: 'Ver el contenido',
    replay: 'Reprocesar',
    discard: 'Descartar',
    discardForGood: 'Descartar para siempre',
    stored: 'Evento procesado.',
    stillUnreadable: 'Todavía no se puede leer este evento. Sigue retenido.',
    empty: {
      title: 'Nada retenido',
      description: 'Si llega algo que Balcão no pueda leer, se guarda aquí.',
    },
  },
  groups: { whatsapp: 'WhatsApp: tres formas de conectar', others: 'Otros canales' },
  traits: {
    official: 'Oficial',
    unofficial: 'Riesgo de bloqueo',
    free: 'Gratis',
    metaCharges: 'Meta cobra por el uso',
    subscription: 'Suscripción aparte',
  },
  user: 'Agente',
  userHint: 'Los tickets nuevos esperan a esta persona.',
  anyUser: 'Cualquier persona',
  inactiveUser: 'Usuario desactivado',
  eventsAction: 'Enviar eventos (webhook)',
  transcriptionAction: 'Transcribir audios',
  advanced: 'Opciones avanzadas',
  retries: 'Intentos de conexión',
  default: {
    badge: 'Predeterminado',
    set: 'Usar como predeterminado',
    unset: 'Dejar de usar como predeterminado',
    done: 'Los chats nuevos ahora empiezan por {{name}}.',
  },
  warnings: {
    silent: {
      description: 'No llega nada desde hace más tiempo de lo normal',
      detail:
        'Envía un mensaje de prueba. Si no aparece, reconecta y revisa la cuenta en el servicio.',
    },
    'new-chats-paused': {
      description: 'WhatsApp impidió que este número inicie chats',
      detail:
        'Los mensajes a contactos nuevos están en espera, y las respuestas salen con normalidad. Reanuda solo cuando el aviso desaparezca del teléfono.',
    },
    'no-ffmpeg': {
      description: 'Un audio se envió como archivo',
      detail: 'Para enviar notas de voz, quien administra el servidor debe instalar ffmpeg.',
    },
  },
  resume: {
    action: 'Reanudar los envíos',
    title: '¿Reanudar los envíos de {{name}}?',
    description:
      'Empiezan a salir los mensajes en espera para contactos nuevos. Si la restricción sigue vigente, insistir puede hacer que WhatsApp bloquee el número para siempre.',
    done: 'Envíos de {{name}} reanudados.',
  },
  work: {
    live: 'Tickets en curso',
    closed: 'Tickets resueltos',
    target: 'Mover los que están en curso a',
    targetHint:
      'Opcional. Las respuestas en espera van con ellos, y el cliente pasa a recibirlas del otro número.',
    choose: 'Elige un canal',
    move: 'Mover',
    schedules: 'Mensajes programados',
    senders: 'Campañas, embudos y API',
    sendersFate: {
      moved: 'Pasaron al otro canal: {{names}}. Las campañas que estaban enviando quedan en pausa.',
      left: 'Se quedaron, porque el otro canal no acepta el archivo o exige otra plantilla: {{names}}.',
    },
    noTarget: 'Para mover los que están en curso, conecta antes otro canal de WhatsApp.',
    moved_zero: 'No se movió ningún ticket.',
    moved_one: 'Se movió {{count}} ticket.',
    moved_other: 'Se movieron {{count}} tickets.',
    left_one: '{{count}} se quedó en este canal. Sin el teléfono del contacto no se puede mover.',
    left_other:
      '{{count}} se quedaron en este canal. Sin el teléfono del contacto no se puede mover.',
    pending: 'Pulsa Mover, o borra la elección, para continuar.',
  },
  remove: {
    title: '¿Eliminar {{name}}?',
    rather:
      '¿Prefieres archivarlo? El canal deja de funcionar y libera su lugar en el plan, pero el historial se conserva.',
    archive: 'Archivar en vez de eliminar',
    description:
      'Eliminar borra para siempre todos los tickets, mensajes y archivos de este canal. No se puede deshacer.',
    confirm: 'Para eliminarlo, escribe «{{name}}»',
    action: 'Eliminar para siempre',
    done: 'Canal {{name}} eliminado.',
  },
  contacts: {
    action: 'Traer los contactos del teléfono',
    description:
      'Los contactos de la agenda del teléfono aparecerán en Balcão. Nadie recibe un mensaje por ello.',
    submit: 'Traer contactos',
    found_one: 'Trayendo {{count, number}} contacto.',
    found_other: 'Trayendo {{count, number}} contactos.',
  },
  check: {
    action: 'Comprobar un número',
    submit: 'Comprobar',
    exists: '{{number}} tiene WhatsApp.',
    missing: '{{number}} no tiene WhatsApp.',
  },
  'whatsapp-plus': {
    pitch:
      'También por código QR, pero a través del servicio uazapi. Tiene grupos, botones y carrusel.',
    new: 'Nuevo canal de WhatsApp PLUS',
    steps: {
      create: 'En el panel de uazapi, crea una instancia solo para este canal.',
      copy: 'Copia la dirección del servidor y el token de la instancia.',
      pair: 'Pulsa <b>Conectar</b> con el teléfono a mano. El webhook se configura solo.',
    },
    server: 'Servidor',
    serverHint: 'Ej.: https://tuempresa.uazapi.com',
    token: 'Token de la instancia',
    tokenHint: 'No es el token de administrador.',
  },
  page: {
    humanAgent: 'Meta aprobó la función Human Agent para esta app',
    humanAgentHint:
      'Con ella, los agentes tienen 7 días para responder en vez de 24 horas. Sin la aprobación, Meta rechaza esas respuestas.',
    tokenHint: 'Usa uno de larga duración: el temporal caduca en pocas horas.',
    refusedToken:
      'Caducó, fue revocado o no da acceso a esta cuenta. Revisa el ID, genera otro token en tu app de Meta y cámbialo aquí.',
    restricted:
      'Revisa en Meta si la app está aprobada, si la cuenta permite el acceso a los mensajes y si hay algún bloqueo. Resuélvelo y reconecta.',
  },
  messenger: {
    pitch: 'Mensajes y comentarios de tu página de Facebook.',
    new: 'Nuevo canal de Messenger',
    accountId: 'ID de la página',
    steps: {
      app: 'En el <apps>panel de apps de Meta</apps>, abre o crea una app con Messenger.',
      token:
        'En la configuración de Messenger, conecta la página, copia su ID y genera un token con <code>pages_messaging</code>.',
      webhook: 'En <apps>tu app</apps>, abre <b>Webhooks</b> y elige <b>Page</b>.',
      subscribe:
        'Suscríbete a <code>messages</code>, <code>message_echoes</code>, <code>message_deliveries</code>, <code>message_reads</code>, <code>message_reactions</code>, <code>message_edits</code>, <code>messaging_postbacks</code> y, para los comentarios, <code>feed</code>.',
    },
  },
  instagram: {
    pitch: 'Mensajes, historias y comentarios de tu cuenta profesional.',
    new: 'Nuevo canal de Instagram',
    accountId: 'ID de la cuenta de Instagram',
    steps: {
      app: 'En el <apps>panel de apps de Meta</apps>, abre o crea una app con Instagram. La cuenta debe ser profesional y permitir el acceso a los mensajes.',
      token:
        'Añade la cuenta, copia su ID y genera un token con acceso a mensajes y comentarios. También sirve el token de la página vinculada.',
      secret:
        'Copia la clave secreta de la app de Instagram, en la misma pantalla. Con el token de la página, usa la de <b>Configuración de la app › Básica</b>.',
      webhook: 'En <apps>tu app</apps>, abre <b>Webhooks</b> y elige <b>Instagram</b>.',
      subscribe:
        'Suscríbete a <code>messages</code>, <code>message_reactions</code>, <code>messaging_seen</code>, <code>messaging_postbacks</code>, <code>comments</code> y <code>live_comments</code>.',
    },
  },
  hub: {
    pitch:
      'WhatsApp oficial, Instagram o Messenger a través de tu cuenta de NotificaMe, sin crear una app en Meta.',
    new: 'Nuevo canal del Hub NotificaMe',
    steps: {
      connect:
        'En el sitio de NotificaMe Hub, conecta el WhatsApp, el Instagram o la página que quieres atender.',
      copy: 'Copia el token de la <b>cuenta</b>, no el de un canal, y pégalo abajo.',
      pick: 'Pulsa <b>Buscar canales</b> y elige uno. El webhook se configura solo.',
    },
    token: 'Token de la cuenta',
    find: 'Buscar canales',
    channel: 'Canal del hub',
    findFirst: 'Busca los canales para elegir',
    keepChannel: 'El mismo de ahora',
    none: 'El hub no mostró ningún canal. Conecta uno en su sitio, o pega aquí el token del canal.',
    channelToken: 'Token del canal',
    network: 'Red',
    networkHint: 'Elige una solo si el hub no la indica.',
    automatic: 'Automática',
    versionHint: 'Cámbiala solo si NotificaMe lo pide.',
    unlisted:
      'Revisa el token de la cuenta y busca de nuevo. Si es correcto, pega aquí el token del canal.',
  },
};
