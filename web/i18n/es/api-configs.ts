import type { apiConfigs as pt } from '../pt/api-configs.ts';

export const apiConfigs: typeof pt = {
  title: 'API externa',
  description:
    'Deja que otros sistemas, como n8n o tu ERP, envíen mensajes y gestionen contactos y tickets.',
  new: 'Nuevo acceso',
  edit: 'Editar acceso',
  address: 'Dirección de la API',
  renewedAt: 'Token generado el {{when}}',
  active: 'Activo',
  inactive: 'Desactivado',
  empty: {
    title: 'Aún no hay accesos',
    description: 'Crea uno para cada sistema. Recibe una dirección y un token propios.',
  },
  menu: {
    usage: 'Cómo usarlo',
    sent: 'Mensajes enviados',
    callbacks: 'Avisos de retorno',
    edit: 'Editar',
    renew: 'Generar otro token',
    delete: 'Eliminar',
  },
  renew: {
    title: '¿Generar otro token para “{{name}}”?',
    description:
      'El token actual deja de funcionar al instante. Cámbialo enseguida en el otro sistema.',
  },
  delete: {
    title: '¿Eliminar “{{name}}”?',
    description: 'El sistema que usa este token pierde el acceso. Los mensajes ya enviados quedan.',
  },
  form: {
    nameExample: 'ERP, n8n, tienda en línea',
    url: 'Dirección de retorno (opcional)',
    urlHint:
      'Recibe el estado de cada mensaje, las respuestas de los clientes y las caídas del canal.',
    secret: 'Clave del retorno (opcional)',
    secretHint: 'Va en el encabezado X-N8N-API-KEY.',
    secretKept: 'Ya hay una clave guardada. En blanco, se mantiene mientras el sitio sea el mismo.',
  },
  usage: {
    title: 'Cómo usar “{{name}}”',
    once: 'Copia el token ahora: no se muestra de nuevo. Quien lo tenga puede enviar mensajes y leer tus contactos.',
    token: 'Token',
    example: 'Ejemplo de envío',
    exampleHint: 'Cambia el número por el tuyo, con el código del país.',
    hello: '¡Hola!',
    reference: 'Todas las llamadas, en OpenAPI',
  },
  sent: {
    title: 'Mensajes de “{{name}}”',
    to: 'Para',
    message: 'Mensaje',
    empty: 'Nada enviado en los últimos {{days}} días',
  },
};
