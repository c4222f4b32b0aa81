import type { errors as pt } from '../pt/errors.ts';
import { again, askAdmin, checkChannel, gone, otherName } from './advice.ts';
import { billingErrors } from './billing-errors.ts';
import { campaignErrors } from './campaign-errors.ts';
import { companyErrors } from './company-errors.ts';
import { contactErrors } from './contact-errors.ts';
import { flowErrors } from './flow-errors.ts';
import { integrationErrors } from './integration-errors.ts';
import { siteErrors } from './site-errors.ts';
import { voiceErrors } from './voice-errors.ts';

export const errors: typeof pt = {
  ...contactErrors,
  ...campaignErrors,
  ...flowErrors,
  ...voiceErrors,
  ...integrationErrors,
  ...companyErrors,
  ...siteErrors,
  ...billingErrors,
  particulars: {
    wait_one: 'Inténtalo de nuevo en {{count}} segundo.',
    wait_other: 'Inténtalo de nuevo en {{count}} segundos.',
    said: 'Respondió: “{{detail}}”',
    takenBy: 'Lo atiende {{name}}.',
    limit: 'El límite es de {{limit}}.',
    fileLimit: '«{{name}}» supera el límite de {{limit}}.',
  },
  unknown: { description: 'Ocurrió un error no identificado', detail: again },
  ERR_NETWORK: {
    description: 'Sin conexión con el servidor',
    detail: 'Revisa tu conexión e inténtalo de nuevo.',
  },
  ERR_TIMEOUT: {
    description: 'El servidor tardó en responder',
    detail: 'Comprueba si se completó antes de repetirlo.',
  },
  ERR_INVALID_INPUT: { description: 'Hay datos no válidos', detail: 'Revisa lo que completaste.' },
  ERR_NOT_FOUND: { description: 'No hay nada en esta dirección', detail: 'Recarga la página.' },
  ERR_BODY_TOO_LARGE: {
    description: 'El envío es demasiado grande',
    detail: 'Divídelo en partes más pequeñas.',
  },
  ERR_FILE_TOO_LARGE: {
    description: 'El archivo es demasiado grande',
    detail: 'Envía un archivo más pequeño.',
  },
  ERR_TOO_MANY_FILES: {
    description: 'Son demasiados archivos',
    detail: 'Envía menos archivos a la vez.',
  },
  ERR_EMPTY_FILE: { description: 'El archivo está vacío', detail: 'Elige otro archivo.' },
  ERR_RATE_LIMITED: { description: 'Demasiados intentos seguidos', detail: again },
  ERR_OUTBOUND_REFUSED: {
    description: 'Esta dirección es de una red privada',
    detail: 'Quien opera el servidor puede permitirla en BALCAO_OUTBOUND_ALLOW.',
  },
  ERR_UNAVAILABLE: { description: 'El servidor no está disponible', detail: again },
  ERR_INTERNAL: {
    description: 'Algo falló en el servidor',
    detail: 'Inténtalo de nuevo. Si continúa, avisa a soporte.',
  },
  ERR_SESSION_EXPIRED: {
    description: 'Tu sesión caducó',
    detail: 'Vuelve a entrar para continuar.',
  },
  ERR_TOKEN_EXPIRED: { description: 'No se pudo renovar tu acceso', detail: 'Recarga la página.' },
  SESSION_INVALID_NEW_LOGIN: {
    description: 'Tu cuenta se abrió en otro dispositivo',
    detail: 'Si no fuiste tú, cambia la contraseña.',
  },
  SESSION_NOT_ALLOWED_DAY_LOGIN: {
    description: 'Hoy no tienes permitido el acceso',
    detail: askAdmin,
  },
  SESSION_NOT_ALLOWED_DAY_HOUR_LOGIN: {
    description: 'No tienes permitido el acceso a esta hora',
    detail: askAdmin,
  },
  ERR_INVALID_CREDENTIALS: {
    description: 'Correo o contraseña incorrectos',
    detail: 'Revísalos e inténtalo de nuevo.',
  },
  ERR_NO_PERMISSION: { description: 'No tienes permiso para esto', detail: askAdmin },
  ERR_WRONG_PASSWORD: {
    description: 'Esta no es tu contraseña actual',
    detail: 'Revísala e inténtalo de nuevo.',
  },
  ERR_TWO_FACTOR_REQUIRED: {
    description: 'Falta el código de verificación',
    detail: 'Abre tu aplicación de autenticación.',
  },
  ERR_TWO_FACTOR_INVALID: {
    description: 'Código incorrecto o ya usado',
    detail: 'Espera el siguiente e inténtalo de nuevo.',
  },
  ERR_TWO_FACTOR_ENABLED: {
    description: 'La verificación en dos pasos ya está activa',
    detail: 'Recarga la página.',
  },
  ERR_TWO_FACTOR_DISABLED: {
    description: 'La verificación en dos pasos no está activa',
    detail: 'Recarga la página.',
  },
  ERR_LAST_ADMIN_HOURS: {
    description: 'Un administrador debe poder entrar a cualquier hora',
    detail: 'Deja al menos uno sin horario de acceso.',
  },
  ERR_NOT_A_PICTURE: {
    description: 'No se pudo leer esta imagen',
    detail: 'Usa un archivo JPEG, PNG o WebP.',
  },
  ERR_TEAM_NAME_EXISTS: { description: 'Ya existe un equipo con este nombre', detail: otherName },
  ERR_NO_SESSION_FOUND: {
    description: 'Sesión no encontrada',
    detail: 'Probablemente ya se cerró.',
  },
  ERR_NO_TEAM_FOUND: { description: 'Equipo no encontrado', detail: gone },
  ERR_NO_TASK_FOUND: { description: 'Tarea no encontrada', detail: gone },
  ERR_SETUP_LINK_INVALID: {
    description: 'Este enlace ya se usó o caducó',
    detail: 'Pide uno nuevo a quien te lo envió.',
  },
  ERR_ALREADY_SET_UP: {
    description: 'Balcão ya está configurado',
    detail: 'Entra con tu correo y contraseña.',
  },
  ERR_NOT_SET_UP: {
    description: 'Balcão aún no está configurado',
    detail: 'Abre el enlace que aparece en la terminal.',
  },
  ERR_DEMO_HAS_TICKETS: {
    description: 'La empresa ya tiene tickets reales',
    detail: 'Los datos de demostración solo van en una empresa vacía.',
  },
  ERR_USER_CREATION_DISABLED: {
    description: 'El registro de nuevas empresas está cerrado',
    detail: 'Habla con quien ofrece Balcão.',
  },
  ERR_USER_EXIST: { description: 'Este correo ya está en uso', detail: 'Usa otro correo.' },
  ERR_LAST_ADMIN: {
    description: 'La empresa necesita un administrador activo',
    detail: 'Nombra antes a otro administrador.',
  },
  ERR_USER_INACTIVE: {
    description: 'Este usuario está desactivado',
    detail: 'Reactívalo o elige otro.',
  },
  ERR_QUEUE_NAME_EXISTS: { description: 'Ya existe una cola con este nombre', detail: otherName },
  ERR_QUEUE_INACTIVE: {
    description: 'Esta cola está desactivada',
    detail: 'Reactívala o elige otra.',
  },
  ERR_QUEUE_TICKET_EXISTS: {
    description: 'Una cola con tickets no se puede eliminar',
    detail: 'Desactívala para que no reciba más.',
  },
  ERR_PLAN_EXPIRED: { description: 'El plan venció', detail: 'Renuévalo para continuar.' },
  ERR_PLAN_NAME_ALREADY_EXISTS: {
    description: 'Ya existe un plan con este nombre',
    detail: otherName,
  },
  ERR_PLAN_INVALID_NAME: {
    description: 'No existe un plan con este nombre',
    detail: 'Elige un plan de la lista.',
  },
  ERR_PLAN_USER_LIMIT: {
    description: 'El plan llegó al límite de usuarios',
    detail: 'Desactiva un usuario o cambia de plan.',
  },
  ERR_PLAN_CONNECTION_LIMIT: {
    description: 'El plan llegó al límite de canales',
    detail: 'Archiva un canal o cambia de plan.',
  },
  ERR_PLAN_FEATURE: {
    description: 'Tu plan no incluye esta función',
    detail: 'Contacta a soporte.',
  },
  ERR_CHANNEL_NAME_EXISTS: { description: 'Ya existe un canal con este nombre', detail: otherName },
  ERR_CHANNEL_ARCHIVED: {
    description: 'Este canal está archivado',
    detail: 'Un administrador puede reactivarlo en Canales.',
  },
  ERR_CHANNEL_UNSUPPORTED: {
    description: 'Este canal no ofrece esa función',
    detail: 'Envía un mensaje normal.',
  },
  ERR_PAIRING_WAIT: {
    description: 'Aún es pronto para generar otro código',
    detail: 'Espera dos minutos entre uno y otro.',
  },
  ERR_PROVIDER_REFUSED: {
    description: 'El servicio rechazó la solicitud',
    detail: 'Revisa los datos del canal.',
  },
  ERR_WINDOW_CLOSED: {
    description: 'Ya pasó el plazo para responder libremente',
    detail: 'Espera a que el cliente escriba o, si el canal tiene plantillas, envía una.',
  },
  ERR_TEMPLATE_UNUSABLE: {
    description: 'Esta plantilla no se puede enviar',
    detail: 'No está aprobada o es de un tipo que Balcão no envía. Elige otra.',
  },
  ERR_NO_TEMPLATE_FOUND: {
    description: 'Plantilla no encontrada',
    detail: 'Puede que se haya eliminado en Meta. Elige otra.',
  },
  ERR_NO_PAYLOAD_FOUND: {
    description: 'Evento no encontrado',
    detail: 'Ya fue procesado o descartado.',
  },
  ERR_ORIGIN_NOT_ALLOWED: {
    description: 'Este sitio no puede mostrar el chat',
    detail: 'Añádelo a los sitios permitidos del canal.',
  },
  ERR_NO_DEF_WAPP_FOUND: { description: 'No hay un canal predeterminado', detail: askAdmin },
  ERR_WAPP_NOT_INITIALIZED: { description: 'El canal no se ha iniciado', detail: checkChannel },
  ERR_WAPP_INITIALIZED: { description: 'El canal se está reconectando', detail: again },
  ERR_WAPP_CHECK_CONTACT: { description: 'No se pudo verificar el contacto', detail: checkChannel },
  ERR_WAPP_INVALID_CONTACT: {
    description: 'Este número no es válido en WhatsApp',
    detail: 'Revisa el código de área y el número.',
  },
  ERR_WAPP_DOWNLOAD_MEDIA: { description: 'No se pudo descargar el archivo', detail: checkChannel },
  ERR_SENDING_WAPP_MSG: {
    description: 'El mensaje no se envió',
    detail: 'Revisa la conexión del canal y envíalo de nuevo.',
  },
  ERR_DELETE_WAPP_MSG: {
    description: 'No se pudo borrar el mensaje',
    detail: 'Los mensajes antiguos no se pueden borrar.',
  },
  ERR_FETCH_WAPP_MSG: {
    description: 'El mensaje es demasiado antiguo',
    detail: 'El canal ya no lo guarda.',
  },
  ERR_CONTACTS_NOT_EXISTS_WHATSAPP: {
    description: 'El teléfono no informó de ningún contacto',
    detail: 'Si acabas de vincularlo, espera unos minutos e inténtalo de nuevo.',
  },
  ERR_OTHER_OPEN_TICKET: {
    description: 'El contacto ya tiene otro ticket abierto',
    detail: 'Continúa la conversación allí.',
  },
  ERR_TICKET_TAKEN: {
    description: 'Otra persona ya está atendiendo',
    detail: 'Elige otro ticket.',
  },
  ERR_TICKET_CLOSED: {
    description: 'Este ticket está resuelto',
    detail: 'Reábrelo para continuar.',
  },
  ERR_TICKET_OUTDATED: {
    description: 'Este ticket no se puede reabrir',
    detail: 'El contacto tiene uno más reciente.',
  },
  ERR_TICKET_ALREADY_THERE: {
    description: 'El ticket ya está en ese destino',
    detail: 'Elige otra cola u otro agente.',
  },
  ERR_MESSAGE_UNCHANGEABLE: {
    description: 'Este mensaje no se puede cambiar',
    detail: 'Su estado actual no lo permite.',
  },
  ERR_CREATING_MESSAGE: { description: 'No se pudo crear el mensaje', detail: again },
  ERR_CREATING_TICKET: { description: 'No se pudo crear el ticket', detail: again },
  ERR_NO_STATUS_SELECTED: {
    description: 'No se eligió ningún estado',
    detail: 'Elige al menos uno.',
  },
  ERR_TAG_CONTACTS_EXISTS: {
    description: 'Una etiqueta en uso no se puede eliminar',
    detail: 'Quítala antes de los contactos.',
  },
  ERR_FAST_REPLY_EXISTS: {
    description: 'Este mensaje rápido ya existe',
    detail: 'Elige otro atajo.',
  },
  ERR_NO_TICKET_FOUND: {
    description: 'Ticket no encontrado',
    detail: 'Puede que se haya transferido o que no tengas acceso.',
  },
  ERR_NO_MESSAGE_FOUND: { description: 'Mensaje no encontrado', detail: gone },
  ERR_NO_FILE_FOUND: { description: 'Archivo no encontrado', detail: gone },
  ERR_NO_USER_FOUND: { description: 'Usuario no encontrado', detail: gone },
  ERR_NO_WAPP_FOUND: { description: 'Canal no encontrado', detail: gone },
  ERR_NO_SETTING_FOUND: { description: 'Ajuste no encontrado', detail: gone },
  ERR_NO_TENANT_FOUND: { description: 'Empresa no encontrada', detail: gone },
  ERR_NO_QUEUE_FOUND: { description: 'Cola no encontrada', detail: gone },
  ERR_NO_TAG_FOUND: { description: 'Etiqueta no encontrada', detail: gone },
  ERR_NO_FAST_REPLY_FOUND: { description: 'Mensaje rápido no encontrado', detail: gone },
  ERR_API_CONFIG_NOT_FOUND: { description: 'Configuración de API no encontrada', detail: gone },
  ERR_CHANNEL_NAME_MISMATCH: {
    description: 'Este no es el nombre del canal',
    detail: 'Escribe el nombre tal como aparece.',
  },
  ERR_COMMENT_UNANSWERABLE: {
    description: 'Este comentario ya no admite una respuesta privada',
    detail: 'Solo se permite una, en un plazo de 7 días. Responde en la publicación.',
  },
  ERR_TAG_NAME_EXISTS: {
    description: 'Ya existe una etiqueta con ese nombre',
    detail: 'Elige otro nombre.',
  },
  ERR_TAG_INACTIVE: {
    description: 'Esa etiqueta está desactivada',
    detail: 'Actívala en Etiquetas o elige otra.',
  },
  ERR_CLOSING_REASON_REQUIRED: {
    description: 'Falta el motivo de cierre',
    detail: 'Elige un motivo para resolver el ticket.',
  },
  ERR_CLOSING_REASON_UNFIT: {
    description: 'Ese motivo está desactivado o no vale para esta cola',
    detail: 'Elige otro motivo.',
  },
  ERR_CLOSING_REASON_EXISTS: {
    description: 'Ya existe un motivo con ese nombre',
    detail: 'Elige otro nombre.',
  },
  ERR_HOLIDAY_EXISTS: {
    description: 'Ya hay un festivo en esa fecha',
    detail: 'Edita el que ya existe.',
  },
  ERR_CONTACT_UNREACHABLE: {
    description: 'Este canal no puede iniciar una conversación con ese contacto',
    detail: 'Usa un canal de WhatsApp y un contacto con teléfono, o espera a que escriba.',
  },
  ERR_MENTION_UNSEEN: {
    description: 'La persona mencionada no ve este ticket',
    detail: 'Menciona a otra persona o transfiere el ticket.',
  },
  ERR_SCHEDULE_GONE: {
    description: 'Ese mensaje programado ya salió',
    detail: 'Solo se pueden cambiar los pendientes.',
  },
  ERR_OUTAGE_ENDED: {
    description: 'Ese aviso ya terminó',
    detail: 'Publica uno nuevo si hace falta.',
  },
  ERR_NO_CLOSING_REASON_FOUND: { description: 'Motivo de cierre no encontrado', detail: gone },
  ERR_NO_FAREWELL_FOUND: { description: 'Mensaje de despedida no encontrado', detail: gone },
  ERR_NO_HOLIDAY_FOUND: { description: 'Festivo no encontrado', detail: gone },
  ERR_NO_NOTE_FOUND: { description: 'Nota no encontrada', detail: gone },
  ERR_NO_SCHEDULE_FOUND: { description: 'Mensaje programado no encontrado', detail: gone },
  ERR_NO_OUTAGE_FOUND: { description: 'Aviso no encontrado', detail: gone },
  ERR_TENANT_SUSPENDED: {
    description: 'La empresa está inactiva',
    detail: 'Habla con quien te provee Balcão.',
  },
  ERR_MAIN_TENANT: {
    description: 'La empresa principal no se puede desactivar ni eliminar',
    detail: 'Es la que administra la plataforma.',
  },
};
