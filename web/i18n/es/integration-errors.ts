import type { integrationErrors as pt } from '../pt/integration-errors.ts';
import { again, askAdmin, gone, otherName } from './advice.ts';

export const integrationErrors: typeof pt = {
  ERR_NO_INTEGRATION_FOUND: { description: 'Integración no encontrada', detail: gone },
  ERR_NO_DELIVERY_FOUND: { description: 'Entrega no encontrada', detail: gone },
  ERR_INTEGRATION_NAME_EXISTS: {
    description: 'Ya existe una integración con ese nombre',
    detail: otherName,
  },
  ERR_INTEGRATION_IN_USE: {
    description: 'La integración está en uso',
    detail: 'Quítala primero de las colas que la usan.',
  },
  ERR_SECRET_NEEDED: {
    description: 'Indica esta credencial',
    detail: 'Se pide de nuevo cuando cambia la dirección.',
  },
  ERR_NO_ASSISTANT: { description: 'Ninguna IA ayuda a los agentes', detail: askAdmin },
  ERR_INTEGRATIONS_DISABLED: {
    description: 'Las integraciones están desactivadas para este contacto',
    detail: 'Su conversación no se envía a otros servicios.',
  },
  ERR_VOICES_UNAVAILABLE: {
    description: 'No se pudieron cargar las voces',
    detail: 'Revisa la clave o escribe el código de la voz.',
  },
  ERR_SERVICE_UNREACHABLE: {
    description: 'No se pudo conectar con el servicio',
    detail: 'Revisa la dirección y que esté en línea.',
  },
  ERR_SERVICE_NO_ANSWER: { description: 'El servicio no respondió', detail: again },
  ERR_SERVICE_CREDENTIALS: {
    description: 'El servicio rechazó las credenciales',
    detail: 'Revisa la clave y que la IP de este servidor esté permitida allí.',
  },
  ERR_SERVICE_CREDIT: {
    description: 'La cuenta del servicio no tiene crédito',
    detail: 'Añade crédito e inténtalo de nuevo.',
  },
  ERR_SERVICE_BUSY: { description: 'El servicio está saturado o fallando', detail: again },
  ERR_SERVICE_NOT_FOUND: {
    description: 'El servicio no conoce esa dirección, modelo o bot',
    detail: 'Revisa lo escrito y que esté publicado.',
  },
  ERR_SERVICE_REFUSED: {
    description: 'El servicio rechazó la solicitud',
    detail: 'Revisa las opciones de la integración.',
  },
  ERR_SERVICE_UNREADABLE: {
    description: 'No se pudo usar la respuesta del servicio',
    detail: 'Revisa la dirección y las opciones de la integración.',
  },
};
