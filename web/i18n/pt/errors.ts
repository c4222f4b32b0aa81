import { again, askAdmin, checkChannel, gone, otherName } from './advice.ts';
import { billingErrors } from './billing-errors.ts';
import { campaignErrors } from './campaign-errors.ts';
import { companyErrors } from './company-errors.ts';
import { contactErrors } from './contact-errors.ts';
import { flowErrors } from './flow-errors.ts';
import { integrationErrors } from './integration-errors.ts';
import { siteErrors } from './site-errors.ts';
import { voiceErrors } from './voice-errors.ts';

export const errors = {
  ...contactErrors,
  ...campaignErrors,
  ...flowErrors,
  ...voiceErrors,
  ...integrationErrors,
  ...companyErrors,
  ...siteErrors,
  ...billingErrors,
  particulars: {
    wait_one: 'Tente de novo em {{count}} segundo.',
    wait_other: 'Tente de novo em {{count}} segundos.',
    said: 'A resposta foi: “{{detail}}”',
    takenBy: 'O atendimento está com {{name}}.',
    limit: 'O limite é de {{limit}}.',
    fileLimit: '“{{name}}” passa do limite de {{limit}}.',
  },
  unknown: { description: 'Ocorreu um erro não identificado', detail: again },
  ERR_NETWORK: {
    description: 'Sem conexão com o servidor',
    detail: 'Confira sua internet e tente de novo.',
  },
  ERR_TIMEOUT: {
    description: 'O servidor demorou a responder',
    detail: 'Confira se a ação foi concluída antes de repetir.',
  },
  ERR_INVALID_INPUT: { description: 'Há dados inválidos', detail: 'Revise o que foi preenchido.' },
  ERR_NOT_FOUND: { description: 'Não há nada neste endereço', detail: 'Recarregue a página.' },
  ERR_BODY_TOO_LARGE: {
    description: 'O envio é grande demais',
    detail: 'Divida-o em partes menores.',
  },
  ERR_FILE_TOO_LARGE: {
    description: 'O arquivo é grande demais',
    detail: 'Envie um arquivo menor.',
  },
  ERR_TOO_MANY_FILES: {
    description: 'São muitos arquivos',
    detail: 'Envie menos arquivos de cada vez.',
  },
  ERR_EMPTY_FILE: { description: 'O arquivo está vazio', detail: 'Escolha outro arquivo.' },
  ERR_RATE_LIMITED: { description: 'Muitas tentativas seguidas', detail: again },
  ERR_OUTBOUND_REFUSED: {
    description: 'Este endereço é de uma rede privada',
    detail: 'Quem cuida do servidor pode liberá-lo em BALCAO_OUTBOUND_ALLOW.',
  },
  ERR_UNAVAILABLE: { description: 'O servidor está indisponível', detail: again },
  ERR_INTERNAL: {
    description: 'Algo deu errado no servidor',
    detail: 'Tente de novo. Se continuar, avise o suporte.',
  },
  ERR_SESSION_EXPIRED: {
    description: 'Sua sessão expirou',
    detail: 'Entre de novo para continuar.',
  },
  ERR_TOKEN_EXPIRED: {
    description: 'Não foi possível renovar seu acesso',
    detail: 'Recarregue a página.',
  },
  SESSION_INVALID_NEW_LOGIN: {
    description: 'Sua conta foi aberta em outro dispositivo',
    detail: 'Se não foi você, troque a senha.',
  },
  SESSION_NOT_ALLOWED_DAY_LOGIN: {
    description: 'Seu acesso não é permitido hoje',
    detail: askAdmin,
  },
  SESSION_NOT_ALLOWED_DAY_HOUR_LOGIN: {
    description: 'Seu acesso não é permitido neste horário',
    detail: askAdmin,
  },
  ERR_INVALID_CREDENTIALS: {
    description: 'E-mail ou senha incorretos',
    detail: 'Confira os dados e tente de novo.',
  },
  ERR_NO_PERMISSION: { description: 'Você não tem permissão para isso', detail: askAdmin },
  ERR_WRONG_PASSWORD: {
    description: 'Esta não é a sua senha atual',
    detail: 'Confira e tente de novo.',
  },
  ERR_TWO_FACTOR_REQUIRED: {
    description: 'Falta o código de verificação',
    detail: 'Abra o seu aplicativo autenticador.',
  },
  ERR_TWO_FACTOR_INVALID: {
    description: 'Código incorreto ou já usado',
    detail: 'Espere o próximo e tente de novo.',
  },
  ERR_TWO_FACTOR_ENABLED: {
    description: 'A verificação em duas etapas já está ativa',
    detail: 'Recarregue a página.',
  },
  ERR_TWO_FACTOR_DISABLED: {
    description: 'A verificação em duas etapas não está ativa',
    detail: 'Recarregue a página.',
  },
  ERR_LAST_ADMIN_HOURS: {
    description: 'Um administrador precisa poder entrar a qualquer hora',
    detail: 'Deixe pelo menos um sem horário de acesso.',
  },
  ERR_NOT_A_PICTURE: {
    description: 'Não foi possível ler esta imagem',
    detail: 'Use um arquivo JPEG, PNG ou WebP.',
  },
  ERR_TEAM_NAME_EXISTS: { description: 'Já existe uma equipe com este nome', detail: otherName },
  ERR_NO_SESSION_FOUND: {
    description: 'Sessão não encontrada',
    detail: 'Ela já deve ter sido encerrada.',
  },
  ERR_NO_TEAM_FOUND: { description: 'Equipe não encontrada', detail: gone },
  ERR_NO_TASK_FOUND: { description: 'Tarefa não encontrada', detail: gone },
  ERR_SETUP_LINK_INVALID: {
    description: 'Este link já foi usado ou expirou',
    detail: 'Peça um novo a quem o enviou.',
  },
  ERR_ALREADY_SET_UP: {
    description: 'O Balcão já está configurado',
    detail: 'Entre com seu e-mail e sua senha.',
  },
  ERR_NOT_SET_UP: {
    description: 'O Balcão ainda não foi configurado',
    detail: 'Abra o link que aparece no terminal.',
  },
  ERR_DEMO_HAS_TICKETS: {
    description: 'A empresa já tem atendimentos reais',
    detail: 'Os dados de demonstração só entram em uma empresa vazia.',
  },
  ERR_USER_CREATION_DISABLED: {
    description: 'O cadastro de novas empresas está fechado',
    detail: 'Fale com quem fornece o Balcão.',
  },
  ERR_USER_EXIST: { description: 'Este e-mail já está em uso', detail: 'Use outro e-mail.' },
  ERR_LAST_ADMIN: {
    description: 'A empresa precisa de um administrador ativo',
    detail: 'Torne outra pessoa administradora primeiro.',
  },
  ERR_USER_INACTIVE: {
    description: 'Este usuário está desativado',
    detail: 'Reative-o ou escolha outro.',
  },
  ERR_QUEUE_NAME_EXISTS: { description: 'Já existe uma fila com este nome', detail: otherName },
  ERR_QUEUE_INACTIVE: {
    description: 'Esta fila está desativada',
    detail: 'Reative-a ou escolha outra.',
  },
  ERR_QUEUE_TICKET_EXISTS: {
    description: 'Uma fila com atendimentos não pode ser excluída',
    detail: 'Desative-a para que não receba novos.',
  },
  ERR_PLAN_EXPIRED: { description: 'O plano venceu', detail: 'Renove-o para continuar.' },
  ERR_PLAN_NAME_ALREADY_EXISTS: {
    description: 'Já existe um plano com este nome',
    detail: otherName,
  },
  ERR_PLAN_INVALID_NAME: {
    description: 'Não existe um plano com este nome',
    detail: 'Escolha um plano da lista.',
  },
  ERR_PLAN_USER_LIMIT: {
    description: 'O plano chegou ao limite de usuários',
    detail: 'Desative um usuário ou mude de plano.',
  },
  ERR_PLAN_CONNECTION_LIMIT: {
    description: 'O plano chegou ao limite de canais',
    detail: 'Arquive um canal ou mude de plano.',
  },
  ERR_PLAN_FEATURE: {
    description: 'Seu plano não inclui este recurso',
    detail: 'Fale com o suporte.',
  },
  ERR_CHANNEL_NAME_EXISTS: { description: 'Já existe um canal com este nome', detail: otherName },
  ERR_CHANNEL_ARCHIVED: {
    description: 'Este canal está arquivado',
    detail: 'Um administrador pode reativá-lo em Canais.',
  },
  ERR_CHANNEL_UNSUPPORTED: {
    description: 'Este canal não oferece esse recurso',
    detail: 'Envie uma mensagem comum.',
  },
  ERR_PAIRING_WAIT: {
    description: 'Ainda é cedo para gerar outro código',
    detail: 'Espere dois minutos entre um e outro.',
  },
  ERR_PROVIDER_REFUSED: {
    description: 'O serviço recusou o pedido',
    detail: 'Confira os dados do canal.',
  },
  ERR_WINDOW_CLOSED: {
    description: 'O prazo para responder livremente acabou',
    detail: 'Espere o cliente escrever ou, se o canal tiver modelos, envie um.',
  },
  ERR_TEMPLATE_UNUSABLE: {
    description: 'Este modelo não pode ser enviado',
    detail: 'Ele não está aprovado ou é de um tipo que o Balcão não envia. Escolha outro.',
  },
  ERR_NO_TEMPLATE_FOUND: {
    description: 'Modelo não encontrado',
    detail: 'Ele pode ter sido excluído na Meta. Escolha outro.',
  },
  ERR_NO_PAYLOAD_FOUND: {
    description: 'Evento não encontrado',
    detail: 'Ele já foi processado ou descartado.',
  },
  ERR_ORIGIN_NOT_ALLOWED: {
    description: 'Este site não pode exibir o chat',
    detail: 'Inclua-o nos sites permitidos do canal.',
  },
  ERR_NO_DEF_WAPP_FOUND: { description: 'Não há um canal padrão', detail: askAdmin },
  ERR_WAPP_NOT_INITIALIZED: { description: 'O canal não foi iniciado', detail: checkChannel },
  ERR_WAPP_INITIALIZED: { description: 'O canal está reconectando', detail: again },
  ERR_WAPP_CHECK_CONTACT: {
    description: 'Não foi possível verificar o contato',
    detail: checkChannel,
  },
  ERR_WAPP_INVALID_CONTACT: {
    description: 'Este número não é válido no WhatsApp',
    detail: 'Confira o DDD e o número.',
  },
  ERR_WAPP_DOWNLOAD_MEDIA: {
    description: 'Não foi possível baixar o arquivo',
    detail: checkChannel,
  },
  ERR_SENDING_WAPP_MSG: {
    description: 'A mensagem não foi enviada',
    detail: 'Confira a conexão do canal e envie de novo.',
  },
  ERR_DELETE_WAPP_MSG: {
    description: 'Não foi possível apagar a mensagem',
    detail: 'Mensagens antigas não podem ser apagadas.',
  },
  ERR_FETCH_WAPP_MSG: {
    description: 'A mensagem é antiga demais',
    detail: 'O canal não a guarda mais.',
  },
  ERR_CONTACTS_NOT_EXISTS_WHATSAPP: {
    description: 'O celular não informou nenhum contato',
    detail: 'Se ele acabou de ser conectado, aguarde alguns minutos e tente de novo.',
  },
  ERR_OTHER_OPEN_TICKET: {
    description: 'O contato já tem outro atendimento aberto',
    detail: 'Continue a conversa por ele.',
  },
  ERR_TICKET_TAKEN: {
    description: 'Outra pessoa já está atendendo',
    detail: 'Escolha outro atendimento.',
  },
  ERR_TICKET_CLOSED: {
    description: 'Este atendimento foi resolvido',
    detail: 'Reabra-o para continuar.',
  },
  ERR_TICKET_OUTDATED: {
    description: 'Este atendimento não pode ser reaberto',
    detail: 'O contato tem um mais recente.',
  },
  ERR_TICKET_ALREADY_THERE: {
    description: 'O atendimento já está neste destino',
    detail: 'Escolha outra fila ou outro atendente.',
  },
  ERR_MESSAGE_UNCHANGEABLE: {
    description: 'Esta mensagem não pode ser alterada',
    detail: 'A situação dela não permite isso agora.',
  },
  ERR_CREATING_MESSAGE: { description: 'Não foi possível criar a mensagem', detail: again },
  ERR_CREATING_TICKET: { description: 'Não foi possível criar o atendimento', detail: again },
  ERR_NO_STATUS_SELECTED: {
    description: 'Nenhuma situação foi escolhida',
    detail: 'Escolha pelo menos uma.',
  },
  ERR_TAG_CONTACTS_EXISTS: {
    description: 'Uma etiqueta em uso não pode ser excluída',
    detail: 'Retire-a dos contatos primeiro.',
  },
  ERR_FAST_REPLY_EXISTS: {
    description: 'Esta mensagem rápida já existe',
    detail: 'Escolha outro atalho.',
  },
  ERR_NO_TICKET_FOUND: {
    description: 'Atendimento não encontrado',
    detail: 'Ele pode ter sido transferido, ou você não tem acesso.',
  },
  ERR_NO_MESSAGE_FOUND: { description: 'Mensagem não encontrada', detail: gone },
  ERR_NO_FILE_FOUND: { description: 'Arquivo não encontrado', detail: gone },
  ERR_NO_USER_FOUND: { description: 'Usuário não encontrado', detail: gone },
  ERR_NO_WAPP_FOUND: { description: 'Canal não encontrado', detail: gone },
  ERR_NO_SETTING_FOUND: { description: 'Configuração não encontrada', detail: gone },
  ERR_NO_TENANT_FOUND: { description: 'Empresa não encontrada', detail: gone },
  ERR_NO_QUEUE_FOUND: { description: 'Fila não encontrada', detail: gone },
  ERR_NO_TAG_FOUND: { description: 'Etiqueta não encontrada', detail: gone },
  ERR_NO_FAST_REPLY_FOUND: { description: 'Mensagem rápida não encontrada', detail: gone },
  ERR_API_CONFIG_NOT_FOUND: { description: 'Configuração de API não encontrada', detail: gone },
  ERR_CHANNEL_NAME_MISMATCH: {
    description: 'Este não é o nome do canal',
    detail: 'Digite o nome exatamente como ele aparece.',
  },
  ERR_COMMENT_UNANSWERABLE: {
    description: 'Este comentário não aceita mais resposta no privado',
    detail: 'Só é permitida uma, em até 7 dias. Responda na publicação.',
  },
  ERR_TAG_NAME_EXISTS: {
    description: 'Já existe uma etiqueta com esse nome',
    detail: 'Escolha outro nome.',
  },
  ERR_TAG_INACTIVE: {
    description: 'Essa etiqueta está desativada',
    detail: 'Ative-a em Etiquetas ou escolha outra.',
  },
  ERR_CLOSING_REASON_REQUIRED: {
    description: 'Falta o motivo de encerramento',
    detail: 'Escolha um motivo para resolver o atendimento.',
  },
  ERR_CLOSING_REASON_UNFIT: {
    description: 'Esse motivo está desativado ou não vale para esta fila',
    detail: 'Escolha outro motivo.',
  },
  ERR_CLOSING_REASON_EXISTS: {
    description: 'Já existe um motivo com esse nome',
    detail: 'Escolha outro nome.',
  },
  ERR_HOLIDAY_EXISTS: {
    description: 'Já existe um feriado nessa data',
    detail: 'Edite o que já existe.',
  },
  ERR_CONTACT_UNREACHABLE: {
    description: 'Este canal não consegue iniciar conversa com esse contato',
    detail: 'Use um canal de WhatsApp e um contato com telefone, ou espere o cliente escrever.',
  },
  ERR_MENTION_UNSEEN: {
    description: 'A pessoa mencionada não vê este atendimento',
    detail: 'Mencione outra pessoa ou transfira o atendimento.',
  },
  ERR_SCHEDULE_GONE: {
    description: 'Essa mensagem agendada já saiu',
    detail: 'Só dá para alterar as que ainda estão pendentes.',
  },
  ERR_OUTAGE_ENDED: {
    description: 'Esse aviso já foi encerrado',
    detail: 'Publique um novo, se precisar.',
  },
  ERR_NO_CLOSING_REASON_FOUND: {
    description: 'Motivo de encerramento não encontrado',
    detail: gone,
  },
  ERR_NO_FAREWELL_FOUND: { description: 'Mensagem de despedida não encontrada', detail: gone },
  ERR_NO_HOLIDAY_FOUND: { description: 'Feriado não encontrado', detail: gone },
  ERR_NO_NOTE_FOUND: { description: 'Anotação não encontrada', detail: gone },
  ERR_NO_SCHEDULE_FOUND: { description: 'Agendamento não encontrado', detail: gone },
  ERR_NO_OUTAGE_FOUND: { description: 'Aviso não encontrado', detail: gone },
  ERR_TENANT_SUSPENDED: {
    description: 'A empresa está inativa',
    detail: 'Fale com quem fornece o Balcão para você.',
  },
  ERR_MAIN_TENANT: {
    description: 'A empresa principal não pode ser desativada nem excluída',
    detail: 'É ela que administra a plataforma.',
  },
};
