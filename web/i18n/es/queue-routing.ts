import type { queueRouting as pt } from '../pt/queue-routing.ts';

export const queueRouting: typeof pt = {
  title: 'Cuando llega un ticket',
  keywords: 'Palabras clave',
  keywordsHint: 'Quien escriba una de ellas viene a esta cola. Pulsa Enter después de cada una.',
  transferMessage: 'Mensaje de transferencia',
  transferHint: 'Vacío, vale el del canal en las transferencias del equipo.',
  checkOnlineUsers: 'Comprobar si hay alguien en línea',
  fallback: 'Sin nadie en línea, enviar a',
  stay: 'Sigue en esta cola',
  noUsersMessage: 'Mensaje cuando no hay nadie',
  integration: 'Integración que atiende',
  noIntegration: 'Ninguna',
  onTransfer: 'Iniciarla también cuando el equipo transfiera aquí',
};
