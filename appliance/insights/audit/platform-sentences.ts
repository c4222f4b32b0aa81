import type { PlatformAction } from '../../accounts/audit/actions.ts';
import { words, type Words } from '../frame/report.ts';

/** `describe.ts` fills what is in braces. */
export const platformSentences: Record<PlatformAction, Words> = {
  'company.created': words(
    'Criou a empresa {name}',
    'Created the company {name}',
    'Creó la empresa {name}',
  ),
  'company.changed': words(
    'Alterou a empresa {name}',
    'Changed the company {name}',
    'Modificó la empresa {name}',
  ),
  'company.extended': words(
    'Deu mais um mês à empresa {name}',
    'Gave the company {name} another month',
    'Dio un mes más a la empresa {name}',
  ),
  'company.menu-changed': words(
    'Alterou o menu da empresa {name}',
    'Changed the menu of the company {name}',
    'Cambió el menú de la empresa {name}',
  ),
  'tenant.suspended': words(
    'Desativou a empresa {name}',
    'Deactivated the company {name}',
    'Desactivó la empresa {name}',
  ),
  'tenant.resumed': words(
    'Reativou a empresa {name}',
    'Reactivated the company {name}',
    'Reactivó la empresa {name}',
  ),
  'tenant.deleted': words(
    'Excluiu a empresa {name} e todos os seus dados',
    'Deleted the company {name} and all its data',
    'Eliminó la empresa {name} y todos sus datos',
  ),
  'support.visited': words(
    'Entrou como suporte na empresa {name}',
    'Entered the company {name} as support',
    'Entró como soporte en la empresa {name}',
  ),
  'support.password-changed': words(
    'Trocou a senha de {name}, da empresa {company}',
    'Changed the password of {name}, of the company {company}',
    'Cambió la contraseña de {name}, de la empresa {company}',
  ),
  'support.channel-restarted': words(
    'Reiniciou o canal {name}, da empresa {company}',
    'Restarted the channel {name}, of the company {company}',
    'Reinició el canal {name}, de la empresa {company}',
  ),
  'plan.created': words('Criou o plano {name}', 'Created the plan {name}', 'Creó el plan {name}'),
  'plan.changed': words(
    'Alterou o plano {name}',
    'Changed the plan {name}',
    'Modificó el plan {name}',
  ),
  'plan.deleted': words(
    'Excluiu o plano {name}',
    'Deleted the plan {name}',
    'Eliminó el plan {name}',
  ),
  'invoice.issued': words(
    'Emitiu a fatura {name} da empresa {company}',
    'Issued invoice {name} of the company {company}',
    'Emitió la factura {name} de la empresa {company}',
  ),
  'invoice.confirmed': words(
    'Marcou como paga a fatura {name} da empresa {company}',
    'Marked invoice {name} of the company {company} as paid',
    'Marcó como pagada la factura {name} de la empresa {company}',
  ),
  'invoice.reviewed': words(
    'Dispensou o aviso da fatura {name}',
    'Dismissed the warning on invoice {name}',
    'Descartó el aviso de la factura {name}',
  ),
  'invoice.deleted': words(
    'Excluiu a fatura {name} da empresa {company}',
    'Deleted invoice {name} of the company {company}',
    'Eliminó la factura {name} de la empresa {company}',
  ),
  'reseller-token.issued': words(
    'Emitiu o token de revenda {name}',
    'Issued the reseller token {name}',
    'Emitió el token de distribuidor {name}',
  ),
  'reseller-token.revoked': words(
    'Revogou o token de revenda {name}',
    'Revoked the reseller token {name}',
    'Revocó el token de distribuidor {name}',
  ),
  'platform.changed': words(
    'Alterou na plataforma: {option}',
    'Changed on the platform: {option}',
    'Cambió en la plataforma: {option}',
  ),
  'help.created': words(
    'Criou o item de ajuda {name}',
    'Created the help entry {name}',
    'Creó la entrada de ayuda {name}',
  ),
  'help.changed': words(
    'Alterou o item de ajuda {name}',
    'Changed the help entry {name}',
    'Modificó la entrada de ayuda {name}',
  ),
  'help.deleted': words(
    'Excluiu o item de ajuda {name}',
    'Deleted the help entry {name}',
    'Eliminó la entrada de ayuda {name}',
  ),
  'stranger.refused': words(
    'Tentou entrar com um e-mail que não é de nenhum usuário',
    "Tried to log in with an email that is no user's",
    'Intentó iniciar sesión con un correo que no es de ningún usuario',
  ),
  'config.changed': words(
    'Alterou a configuração {name} do servidor',
    'Changed the server setting {name}',
    'Cambió el ajuste {name} del servidor',
  ),
  'backup.created': words(
    'Fez um backup de todos os dados',
    'Made a backup of all the data',
    'Hizo una copia de seguridad de todos los datos',
  ),
  'backup.restored': words(
    'Restaurou o backup de {createdAt}',
    'Restored the backup of {createdAt}',
    'Restauró la copia de seguridad de {createdAt}',
  ),
  'files.moved-to-bucket': words(
    'Mandou passar os arquivos para o bucket',
    'Started moving the files to the bucket',
    'Mandó pasar los archivos al bucket',
  ),
  'files.copied-to-folder': words(
    'Mandou copiar os arquivos do bucket para a pasta de dados',
    'Started copying the files from the bucket to the data folder',
    'Mandó copiar los archivos del bucket a la carpeta de datos',
  ),
  'database.moved': words(
    'Passou os dados para o PostgreSQL',
    'Moved the data to PostgreSQL',
    'Pasó los datos a PostgreSQL',
  ),
  'appliance.upgraded': words(
    'Iniciou a atualização para a versão {version}',
    'Began the upgrade to version {version}',
    'Inició la actualización a la versión {version}',
  ),
  'jobs.retried': words(
    'Repetiu trabalhos que tinham falhado ({count})',
    'Retried jobs that had failed ({count})',
    'Reintentó trabajos que habían fallado ({count})',
  ),
};
