import type { SettingKey } from '../../contract/settings.ts';
import { words, type Words } from '../frame/report.ts';

// The words for what entries hold. Whatever has none is shown as it is stored.

type Terms = Record<string, Words | undefined>;

/** As the settings screen calls them. */
export const settingTerms: Record<SettingKey, Words> & Terms = {
  autoDistribution: words(
    'Distribuição automática',
    'Automatic distribution',
    'Distribución automática',
  ),
  returnToPending: words(
    'Devolver à fila se o atendente demorar',
    'Return to the queue when an agent is slow',
    'Devolver a la cola si el agente tarda',
  ),
  DirectTicketsToWallets: words(
    'Direcionar para o dono da carteira',
    "Send tickets to the wallet's owner",
    'Dirigir al dueño de la cartera',
  ),
  requireClosingReason: words(
    'Exigir motivo de encerramento',
    'Require a closing reason',
    'Exigir motivo de cierre',
  ),
  maxOutOfHoursMessages: words(
    'Repetir o aviso de fora do horário',
    'Repeat the out-of-hours message',
    'Repetir el aviso de fuera de horario',
  ),
  NotViewAssignedTickets: words(
    'Ocultar atendimentos de colegas',
    "Hide colleagues' tickets",
    'Ocultar tickets de colegas',
  ),
  NotViewTicketsChatBot: words(
    'Ocultar atendimentos do chatbot',
    'Hide chatbot tickets',
    'Ocultar tickets del chatbot',
  ),
  disableSpying: words('Impedir espiar', 'Prevent spying', 'Impedir espiar'),
  queueSeparatedMessages: words(
    'Separar mensagens por fila',
    'Separate messages by queue',
    'Separar mensajes por cola',
  ),
  hideNumbers: words('Ocultar telefones', 'Hide phone numbers', 'Ocultar teléfonos'),
  contactsAdminOnly: words(
    'Lista de contatos só para administradores',
    'Contact list for admins only',
    'Lista de contactos solo para administradores',
  ),
  hideTicketCounts: words(
    'Ocultar a contagem das abas',
    'Hide the counts on tabs',
    'Ocultar el recuento de las pestañas',
  ),
  requireSignature: words('Exigir assinatura', 'Require a signature', 'Exigir firma'),
  disableReopening: words('Impedir reabrir', 'Prevent reopening', 'Impedir reabrir'),
  auditMode: words('Modo auditoria', 'Audit mode', 'Modo auditoría'),
  listContactsWithoutTickets: words(
    'Mostrar contatos sem atendimento na busca',
    'Show contacts without tickets in search',
    'Mostrar contactos sin ticket en la búsqueda',
  ),
  lanePerUser: words(
    'Um quadro para cada usuário',
    'A board for each user',
    'Un tablero para cada usuario',
  ),
  shareCrm: words('Compartilhar o CRM', 'Share the CRM', 'Compartir el CRM'),
  groupnotification: words(
    'Notificar mensagens de grupos',
    'Notify of group messages',
    'Notificar mensajes de grupos',
  ),
  rejectCalls: words(
    'Recusar chamadas de WhatsApp',
    'Reject WhatsApp calls',
    'Rechazar llamadas de WhatsApp',
  ),
  ignoreExternalMessages: words(
    'Ignorar mensagens enviadas pelo celular',
    'Ignore messages sent from the phone',
    'Ignorar mensajes enviados desde el teléfono',
  ),
};

export const valueTerms: Terms = {
  enabled: words('ligada', 'on', 'activado'),
  disabled: words('desligada', 'off', 'desactivado'),
  none: words('desligada', 'off', 'desactivada'),
  random: words('aleatória', 'random', 'aleatoria'),
  balanced: words('equilibrada', 'balanced', 'equilibrada'),
  true: words('sim', 'yes', 'sí'),
  false: words('não', 'no', 'no'),
  null: words('nenhum', 'none', 'ninguno'),
  user: words('Atendente', 'Agent', 'Agente'),
  supervisorfila: words('Supervisor de fila', 'Queue supervisor', 'Supervisor de cola'),
  supervisor: words('Supervisor geral', 'General supervisor', 'Supervisor general'),
  admin: words('Administrador', 'Administrator', 'Administrador'),
};

export const reasonTerms: Terms = {
  ERR_INVALID_CREDENTIALS: words('senha errada', 'wrong password', 'contraseña incorrecta'),
  ERR_TWO_FACTOR_INVALID: words(
    'código de verificação errado',
    'wrong verification code',
    'código de verificación incorrecto',
  ),
  ERR_TENANT_SUSPENDED: words('empresa inativa', 'the company is inactive', 'empresa inactiva'),
  SESSION_NOT_ALLOWED_DAY_LOGIN: words(
    'fora dos dias permitidos',
    'outside their login days',
    'fuera de los días permitidos',
  ),
  SESSION_NOT_ALLOWED_DAY_HOUR_LOGIN: words(
    'fora do horário permitido',
    'outside their login hours',
    'fuera del horario permitido',
  ),
  inactive: words('usuário desativado', 'the user is inactive', 'usuario desactivado'),
};

export const optionTerms: Terms = {
  brand: words('nome e cor da marca', "the brand's name and colour", 'nombre y color de la marca'),
  logo: words('logotipo', 'the logo', 'logotipo'),
  darkLogo: words(
    'logotipo do tema escuro',
    'the logo for the dark theme',
    'logotipo del tema oscuro',
  ),
  icon: words('ícone', 'the icon', 'icono'),
  smtp: words('envio de e-mail', 'outgoing email', 'envío de correo'),
  signup: words('cadastro de empresas', 'company signup', 'registro de empresas'),
  extras: words(
    'aviso e links extras',
    'the notice and extra links',
    'aviso y enlaces adicionales',
  ),
  files: words('limites de arquivos', 'file limits', 'límites de archivos'),
  editions: words(
    'recursos premium e de revenda',
    'premium and reseller features',
    'funciones premium y de distribuidor',
  ),
  gateway: words('meio de pagamento', 'the payment gateway', 'pasarela de pago'),
  graceDays: words('dias de tolerância', 'grace days', 'días de gracia'),
  reminders: words('lembretes de cobrança', 'invoice reminders', 'recordatorios de cobro'),
};

export const fieldTerms: Terms = {
  name: words('nome', 'name', 'nombre'),
  email: words('e-mail', 'email', 'correo'),
  password: words('senha', 'password', 'contraseña'),
  profile: words('perfil', 'profile', 'perfil'),
  inactive: words('desativado', 'inactive', 'desactivado'),
  picture: words('foto', 'picture', 'foto'),
  queueIds: words('filas', 'queues', 'colas'),
  whatsappIds: words('canais', 'channels', 'canales'),
  userIds: words('usuários', 'users', 'usuarios'),
  horarioLogin: words('horário de acesso', 'login hours', 'horario de acceso'),
  ignoreWallet: words('ignorar carteiras', 'ignore wallets', 'ignorar carteras'),
  blockMultipleLogins: words(
    'um dispositivo por vez',
    'one device at a time',
    'un dispositivo a la vez',
  ),
  maxOpenTickets: words('limite de atendimentos', 'ticket limit', 'límite de tickets'),
  color: words('cor', 'colour', 'color'),
  isActive: words('em uso', 'active', 'en uso'),
  distribution: words('distribuição', 'distribution', 'distribución'),
  keywords: words('palavras-chave', 'keywords', 'palabras clave'),
  transferMessage: words(
    'mensagem de transferência',
    'transfer message',
    'mensaje de transferencia',
  ),
  checkOnlineUsers: words(
    'verificar quem está online',
    'check who is online',
    'verificar quién está en línea',
  ),
  fallbackQueueId: words('fila reserva', 'fallback queue', 'cola de respaldo'),
  noUsersMessage: words('mensagem de ausência', 'absence message', 'mensaje de ausencia'),
  integrationId: words('integração', 'integration', 'integración'),
  startIntegrationOnTransfer: words(
    'integração ao transferir',
    'integration on transfer',
    'integración al transferir',
  ),
  firstReplyMinutes: words(
    'minutos para a primeira resposta',
    'minutes to first reply',
    'minutos para la primera respuesta',
  ),
  resolutionMinutes: words('minutos para resolver', 'minutes to resolve', 'minutos para resolver'),
  queueId: words('fila', 'queue', 'cola'),
  userId: words('usuário', 'user', 'usuario'),
  isDefault: words('padrão', 'default', 'predeterminado'),
  credentials: words('credenciais', 'credentials', 'credenciales'),
  settings: words('opções', 'options', 'opciones'),
  automatic: words('mensagens automáticas', 'automatic messages', 'mensajes automáticos'),
  webhook: words('webhook', 'webhook', 'webhook'),
  transcription: words('transcrição de áudio', 'audio transcription', 'transcripción de audio'),
  timeZone: words('fuso horário', 'time zone', 'zona horaria'),
  language: words('idioma', 'language', 'idioma'),
  country: words('país', 'country', 'país'),
  phone: words('telefone', 'phone', 'teléfono'),
  document: words('CPF ou CNPJ', 'CPF or CNPJ', 'CPF o CNPJ'),
  plan: words('plano', 'plan', 'plan'),
  dueDate: words('vencimento', 'due date', 'vencimiento'),
  dueTime: words('horário do vencimento', 'due time', 'hora del vencimiento'),
  recurrence: words('recorrência', 'recurrence', 'recurrencia'),
  maxUsers: words('máximo de usuários', 'most users', 'máximo de usuarios'),
  maxConnections: words('máximo de canais', 'most channels', 'máximo de canales'),
  value: words('valor', 'price', 'precio'),
  storageMb: words('espaço em MB', 'storage in MB', 'espacio en MB'),
  mediaDays: words('dias de mídia', 'days of media', 'días de archivos'),
  isPublic: words('público', 'public', 'público'),
  groups: words('grupos', 'groups', 'grupos'),
  campaigns: words('campanhas', 'campaigns', 'campañas'),
  integrations: words('integrações', 'integrations', 'integraciones'),
  importMessages: words('importar mensagens', 'message import', 'importar mensajes'),
  isPremium: words('premium', 'premium', 'premium'),
};
