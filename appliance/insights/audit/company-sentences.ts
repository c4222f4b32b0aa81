import type { CompanyAction } from '../../accounts/audit/actions.ts';
import { words, type Words } from '../frame/report.ts';

/** `describe.ts` fills what is in braces. */
export const companySentences: Record<CompanyAction, Words> = {
  'session.started': words('Entrou', 'Logged in', 'Inició sesión'),
  'session.refused': words(
    'Não conseguiu entrar: {reason}',
    'Failed to log in: {reason}',
    'No pudo iniciar sesión: {reason}',
  ),
  'session.ended': words('Encerrou uma sessão', 'Ended a session', 'Cerró una sesión'),
  'session.others-ended': words(
    'Encerrou suas outras sessões',
    'Ended their other sessions',
    'Cerró sus otras sesiones',
  ),
  'contacts.exported': words(
    'Exportou a lista de contatos',
    'Exported the contact list',
    'Exportó la lista de contactos',
  ),
  'contact.exported': words(
    'Baixou os dados pessoais do contato {name}',
    'Downloaded the personal data of contact {name}',
    'Descargó los datos personales del contacto {name}',
  ),
  'import.exported': words(
    'Baixou as linhas recusadas da importação {name}',
    'Downloaded the rejected rows of import {name}',
    'Descargó las filas rechazadas de la importación {name}',
  ),
  'flow.exported': words(
    'Exportou o fluxo {name}',
    'Exported the flow {name}',
    'Exportó el flujo {name}',
  ),
  'ticket.exported': words(
    'Baixou em PDF o atendimento {name}',
    'Downloaded ticket {name} as a PDF',
    'Descargó en PDF el ticket {name}',
  ),
  'report.exported': words(
    'Exportou o relatório {report} em {format}',
    'Exported the report {report} as {format}',
    'Exportó el informe {report} en {format}',
  ),
  'user.created': words(
    'Criou o usuário {name}',
    'Created the user {name}',
    'Creó el usuario {name}',
  ),
  'user.changed': words(
    'Alterou o usuário {name}',
    'Changed the user {name}',
    'Modificó el usuario {name}',
  ),
  'user.invited': words(
    'Gerou um link de senha para {name}',
    'Issued a password link for {name}',
    'Generó un enlace de contraseña para {name}',
  ),
  'user.deleted': words(
    'Excluiu o usuário {name}',
    'Deleted the user {name}',
    'Eliminó el usuario {name}',
  ),
  'two-factor.enabled': words(
    'Ativou a verificação em duas etapas',
    'Turned on two-step verification',
    'Activó la verificación en dos pasos',
  ),
  'two-factor.disabled': words(
    'Desativou a verificação em duas etapas de {name}',
    'Turned off two-step verification for {name}',
    'Desactivó la verificación en dos pasos de {name}',
  ),
  'two-factor.codes-renewed': words(
    'Gerou novos códigos de recuperação',
    'Made new recovery codes',
    'Generó nuevos códigos de recuperación',
  ),
  'team.created': words(
    'Criou a equipe {name}',
    'Created the team {name}',
    'Creó el equipo {name}',
  ),
  'team.changed': words(
    'Alterou a equipe {name}',
    'Changed the team {name}',
    'Modificó el equipo {name}',
  ),
  'team.deleted': words(
    'Excluiu a equipe {name}',
    'Deleted the team {name}',
    'Eliminó el equipo {name}',
  ),
  'setting.changed': words(
    'Mudou a configuração {setting}',
    'Changed the setting {setting}',
    'Cambió el ajuste {setting}',
  ),
  'tenant.created': words(
    'Criou a empresa {name}',
    'Created the company {name}',
    'Creó la empresa {name}',
  ),
  'tenant.changed': words(
    'Alterou os dados da empresa',
    "Changed the company's details",
    'Modificó los datos de la empresa',
  ),
  'tenant.contract-changed': words(
    'Alterou o plano ou o vencimento da empresa',
    "Changed the company's plan or due date",
    'Cambió el plan o el vencimiento de la empresa',
  ),
  'tenant.demo-added': words(
    'Adicionou dados de demonstração',
    'Added demo data',
    'Agregó datos de demostración',
  ),
  'reseller-token.entered': words(
    'Informou um token de revenda',
    'Entered a reseller token',
    'Ingresó un token de distribuidor',
  ),
  'hours.changed': words(
    'Alterou o horário de atendimento',
    'Changed the business hours',
    'Cambió el horario de atención',
  ),
  'holiday.saved': words(
    'Salvou o feriado de {date}',
    'Saved the holiday on {date}',
    'Guardó el feriado del {date}',
  ),
  'holiday.deleted': words(
    'Excluiu o feriado de {date}',
    'Deleted the holiday on {date}',
    'Eliminó el feriado del {date}',
  ),
  'queue.created': words('Criou a fila {name}', 'Created the queue {name}', 'Creó la cola {name}'),
  'queue.changed': words(
    'Alterou a fila {name}',
    'Changed the queue {name}',
    'Modificó la cola {name}',
  ),
  'queue.deleted': words(
    'Excluiu a fila {name}',
    'Deleted the queue {name}',
    'Eliminó la cola {name}',
  ),
  'tag.created': words(
    'Criou a etiqueta {name}',
    'Created the tag {name}',
    'Creó la etiqueta {name}',
  ),
  'tag.changed': words(
    'Alterou a etiqueta {name}',
    'Changed the tag {name}',
    'Modificó la etiqueta {name}',
  ),
  'tag.deleted': words(
    'Excluiu a etiqueta {name}',
    'Deleted the tag {name}',
    'Eliminó la etiqueta {name}',
  ),
  'closing-reason.created': words(
    'Criou o motivo de encerramento {name}',
    'Created the closing reason {name}',
    'Creó el motivo de cierre {name}',
  ),
  'closing-reason.changed': words(
    'Alterou o motivo de encerramento {name}',
    'Changed the closing reason {name}',
    'Modificó el motivo de cierre {name}',
  ),
  'closing-reason.deleted': words(
    'Excluiu o motivo de encerramento {name}',
    'Deleted the closing reason {name}',
    'Eliminó el motivo de cierre {name}',
  ),
  'channel.created': words(
    'Criou o canal {name}',
    'Created the channel {name}',
    'Creó el canal {name}',
  ),
  'channel.changed': words(
    'Alterou o canal {name}',
    'Changed the channel {name}',
    'Modificó el canal {name}',
  ),
  'channel.restarted': words(
    'Reiniciou o canal {name}',
    'Restarted the channel {name}',
    'Reinició el canal {name}',
  ),
  'channel.disconnected': words(
    'Desconectou o canal {name}',
    'Disconnected the channel {name}',
    'Desconectó el canal {name}',
  ),
  'channel.resumed': words(
    'Liberou novas conversas no canal {name}',
    'Allowed new chats again on the channel {name}',
    'Volvió a permitir conversaciones nuevas en el canal {name}',
  ),
  'channel.archived': words(
    'Arquivou o canal {name}',
    'Archived the channel {name}',
    'Archivó el canal {name}',
  ),
  'channel.work-moved': words(
    'Passou para outro canal o que estava em andamento em {name}',
    'Moved the open work of {name} to another channel',
    'Pasó a otro canal lo que estaba en curso en {name}',
  ),
  'channel.contacts-synced': words(
    'Sincronizou os contatos do canal {name}',
    'Synced the contacts of the channel {name}',
    'Sincronizó los contactos del canal {name}',
  ),
  'channel.deleted': words(
    'Excluiu o canal {name} e todo o seu histórico',
    'Deleted the channel {name} and all its history',
    'Eliminó el canal {name} y todo su historial',
  ),
  'line.created': words(
    'Criou a linha telefônica {name}',
    'Created the phone line {name}',
    'Creó la línea telefónica {name}',
  ),
  'line.changed': words(
    'Alterou a linha telefônica {name}',
    'Changed the phone line {name}',
    'Modificó la línea telefónica {name}',
  ),
  'line.deleted': words(
    'Excluiu a linha telefônica {name}',
    'Deleted the phone line {name}',
    'Eliminó la línea telefónica {name}',
  ),
  'budget.changed': words(
    'Alterou os limites de envio do canal {name}',
    'Changed the sending limits of the channel {name}',
    'Cambió los límites de envío del canal {name}',
  ),
  'budget.resumed': words(
    'Retomou os envios em massa do canal {name}',
    'Resumed bulk sending on the channel {name}',
    'Reanudó los envíos masivos del canal {name}',
  ),
  'payload.deleted': words(
    'Descartou um evento recebido que não pôde ser lido',
    'Discarded an incoming event that could not be read',
    'Descartó un evento recibido que no se pudo leer',
  ),
  'contacts.imported': words(
    'Importou contatos de uma planilha',
    'Imported contacts from a spreadsheet',
    'Importó contactos de una hoja de cálculo',
  ),
  'import.deleted': words(
    'Excluiu o registro da importação {name}',
    'Deleted the record of import {name}',
    'Eliminó el registro de la importación {name}',
  ),
  'contact.merged': words(
    'Uniu outro contato ao contato {name}',
    'Merged another contact into contact {name}',
    'Unió otro contacto al contacto {name}',
  ),
  'contact.wallet-changed': words(
    'Mudou a carteira do contato {name}',
    'Changed the wallet of contact {name}',
    'Cambió la cartera del contacto {name}',
  ),
  'contacts.wallet-changed': words(
    'Mudou a carteira de contatos em massa ({count})',
    'Changed the wallet of contacts in bulk ({count})',
    'Cambió la cartera de contactos en lote ({count})',
  ),
  'contact.deleted': words(
    'Excluiu o contato {name}',
    'Deleted contact {name}',
    'Eliminó el contacto {name}',
  ),
  'contacts.deleted': words(
    'Excluiu contatos em massa ({count})',
    'Deleted contacts in bulk ({count})',
    'Eliminó contactos en lote ({count})',
  ),
  'contact.erased': words(
    'Apagou os dados pessoais do contato {name}',
    'Erased the personal data of contact {name}',
    'Borró los datos personales del contacto {name}',
  ),
  'ticket.deleted': words(
    'Excluiu o atendimento {name}',
    'Deleted ticket {name}',
    'Eliminó el ticket {name}',
  ),
  'tickets.closed': words(
    'Resolveu atendimentos em massa ({count})',
    'Resolved tickets in bulk ({count})',
    'Resolvió tickets en lote ({count})',
  ),
  'tickets.transferred': words(
    'Transferiu atendimentos em massa ({count})',
    'Transferred tickets in bulk ({count})',
    'Transfirió tickets en lote ({count})',
  ),
  'tickets.deleted': words(
    'Excluiu atendimentos em massa ({count})',
    'Deleted tickets in bulk ({count})',
    'Eliminó tickets en lote ({count})',
  ),
  'message.deleted': words(
    'Pediu para apagar uma mensagem do atendimento {name}',
    'Asked to delete a message of ticket {name}',
    'Pidió borrar un mensaje del ticket {name}',
  ),
  'note.deleted': words(
    'Excluiu uma anotação do atendimento {name}',
    'Deleted a note of ticket {name}',
    'Eliminó una nota del ticket {name}',
  ),
  'schedule.deleted': words(
    'Cancelou o agendamento {name}',
    'Cancelled the scheduled message {name}',
    'Canceló el mensaje programado {name}',
  ),
  'task.deleted': words(
    'Excluiu a tarefa {name}',
    'Deleted task {name}',
    'Eliminó la tarea {name}',
  ),
  'quick-message.deleted': words(
    'Excluiu a mensagem rápida {name}',
    'Deleted the quick message {name}',
    'Eliminó el mensaje rápido {name}',
  ),
  'farewell.deleted': words(
    'Excluiu a despedida {name}',
    'Deleted the farewell {name}',
    'Eliminó la despedida {name}',
  ),
  'lane.deleted': words(
    'Excluiu a coluna {name} do CRM',
    'Deleted the CRM lane {name}',
    'Eliminó la columna {name} del CRM',
  ),
  'outage.posted': words(
    'Publicou o aviso de falha {name}',
    'Posted the outage notice {name}',
    'Publicó el aviso de falla {name}',
  ),
  'outage.changed': words(
    'Alterou o aviso de falha {name}',
    'Changed the outage notice {name}',
    'Modificó el aviso de falla {name}',
  ),
  'outage.ended': words(
    'Encerrou o aviso de falha {name}',
    'Ended the outage notice {name}',
    'Finalizó el aviso de falla {name}',
  ),
  'campaign.created': words(
    'Criou a campanha {name}',
    'Created the campaign {name}',
    'Creó la campaña {name}',
  ),
  'campaign.changed': words(
    'Alterou a campanha {name}',
    'Changed the campaign {name}',
    'Modificó la campaña {name}',
  ),
  'campaign.scheduled': words(
    'Agendou a campanha {name}',
    'Scheduled the campaign {name}',
    'Programó la campaña {name}',
  ),
  'campaign.paused': words(
    'Pausou a campanha {name}',
    'Paused the campaign {name}',
    'Pausó la campaña {name}',
  ),
  'campaign.resumed': words(
    'Retomou a campanha {name}',
    'Resumed the campaign {name}',
    'Reanudó la campaña {name}',
  ),
  'campaign.cancelled': words(
    'Cancelou a campanha {name}',
    'Cancelled the campaign {name}',
    'Canceló la campaña {name}',
  ),
  'campaign.recipients-deleted': words(
    'Removeu destinatários da campanha {name}',
    'Removed recipients from the campaign {name}',
    'Quitó destinatarios de la campaña {name}',
  ),
  'campaign.deleted': words(
    'Excluiu a campanha {name}',
    'Deleted the campaign {name}',
    'Eliminó la campaña {name}',
  ),
  'follow-up.created': words(
    'Criou o follow-up {name}',
    'Created the follow-up {name}',
    'Creó el seguimiento {name}',
  ),
  'follow-up.changed': words(
    'Alterou o follow-up {name}',
    'Changed the follow-up {name}',
    'Modificó el seguimiento {name}',
  ),
  'follow-up.deleted': words(
    'Excluiu o follow-up {name}',
    'Deleted the follow-up {name}',
    'Eliminó el seguimiento {name}',
  ),
  'flow.created': words('Criou o fluxo {name}', 'Created the flow {name}', 'Creó el flujo {name}'),
  'flow.changed': words(
    'Alterou o fluxo {name}',
    'Changed the flow {name}',
    'Modificó el flujo {name}',
  ),
  'flow.published': words(
    'Publicou a versão {version} do fluxo {name}',
    'Published version {version} of the flow {name}',
    'Publicó la versión {version} del flujo {name}',
  ),
  'flow.deleted': words(
    'Excluiu o fluxo {name}',
    'Deleted the flow {name}',
    'Eliminó el flujo {name}',
  ),
  'keyword.created': words(
    'Criou a palavra-chave {name}',
    'Created the keyword {name}',
    'Creó la palabra clave {name}',
  ),
  'keyword.changed': words(
    'Alterou a palavra-chave {name}',
    'Changed the keyword {name}',
    'Modificó la palabra clave {name}',
  ),
  'keyword.deleted': words(
    'Excluiu a palavra-chave {name}',
    'Deleted the keyword {name}',
    'Eliminó la palabra clave {name}',
  ),
  'integration.created': words(
    'Criou a integração {name}',
    'Created the integration {name}',
    'Creó la integración {name}',
  ),
  'integration.changed': words(
    'Alterou a integração {name}',
    'Changed the integration {name}',
    'Modificó la integración {name}',
  ),
  'integration.deleted': words(
    'Excluiu a integração {name}',
    'Deleted the integration {name}',
    'Eliminó la integración {name}',
  ),
  'api-config.created': words(
    'Criou o acesso de API {name}',
    'Created the API access {name}',
    'Creó el acceso de API {name}',
  ),
  'api-config.changed': words(
    'Alterou o acesso de API {name}',
    'Changed the API access {name}',
    'Modificó el acceso de API {name}',
  ),
  'api-config.renewed': words(
    'Trocou o token do acesso de API {name}',
    'Renewed the token of the API access {name}',
    'Renovó el token del acceso de API {name}',
  ),
  'api-config.deleted': words(
    'Excluiu o acesso de API {name}',
    'Deleted the API access {name}',
    'Eliminó el acceso de API {name}',
  ),
  'webhook.key-renewed': words(
    'Trocou a chave que assina os webhooks',
    'Renewed the key that signs webhooks',
    'Renovó la clave que firma los webhooks',
  ),
  'support.entered': words(
    'Entrou na empresa como suporte',
    'Entered the company as support',
    'Entró en la empresa como soporte',
  ),
  'support.requested': words(
    'Fez o pedido {method} {path}',
    'Made the request {method} {path}',
    'Hizo la solicitud {method} {path}',
  ),
  'support.left': words(
    'Encerrou a visita do suporte',
    'Ended the support visit',
    'Finalizó la visita de soporte',
  ),
};
