import type { alerts as pt } from '../pt/alerts.ts';

export const alerts: typeof pt = {
  newMessage: 'Nuevo mensaje',
  assigned: 'Este ticket ahora es tuyo.',
  sla: 'El plazo de este ticket se está acabando.',
  offer: 'Activar avisos de mensajes nuevos',
  decline: 'Ahora no',
  allow: 'Activar notificaciones',
  blocked:
    'El navegador bloqueó las notificaciones. Permítelas en los permisos del sitio, junto a la dirección.',
  mute: 'Apagar el sonido',
  unmute: 'Encender el sonido',
};
