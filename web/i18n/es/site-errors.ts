import type { siteErrors as pt } from '../pt/site-errors.ts';
import { askAdmin, gone } from './advice.ts';

export const siteErrors: typeof pt = {
  ERR_PLAN_NOT_OFFERED: { description: 'Ese plan no está disponible', detail: 'Elige otro plan.' },
  ERR_NO_MAIL: { description: 'Esta plataforma no envía correos', detail: askAdmin },
  ERR_MAIL_REFUSED: {
    description: 'No se pudo enviar el correo de prueba',
    detail: 'Revisa el servidor, el puerto y la contraseña.',
  },
  ERR_RECOVERY_CODE_INVALID: {
    description: 'Código incorrecto, ya usado o vencido',
    detail: 'Revisa el último correo o pide otro código.',
  },
  ERR_STORAGE_FULL: {
    description: 'El almacenamiento de la empresa está lleno',
    detail:
      'Los mensajes de texto siguen funcionando. Para enviar archivos hay que liberar espacio o cambiar de plan.',
  },
  ERR_NO_HELP_FOUND: { description: 'Entrada de ayuda no encontrada', detail: gone },
};
