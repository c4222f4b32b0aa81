import type { validation as pt } from '../pt/validation.ts';

export const validation: typeof pt = {
  required: 'Completa este campo',
  invalid: 'Este valor no es válido',
  email: 'Escribe un correo como nombre@empresa.com',
  min: {
    string_one: 'Usa al menos {{count}} carácter',
    string_other: 'Usa al menos {{count}} caracteres',
    array: 'Elige al menos {{count}}',
    number: 'El mínimo es {{count, number}}',
  },
  max: {
    string: 'Usa como máximo {{count, number}} caracteres',
    array: 'Elige como máximo {{count}}',
    number: 'El máximo es {{count, number}}',
  },
  rules: {
    password: 'Incluye una mayúscula, una minúscula y un número',
    timeZone: 'Elige una zona horaria de la lista',
    origin: 'Escribe la dirección de un sitio, como www.tienda.com',
    telegramToken: 'Pega el token que envió BotFather, como 123456:ABC-DEF',
    proxy: 'Escribe una dirección como http://servidor:3128 o socks5://servidor:1080',
    time: 'Escribe una hora como 08:30',
    dayAndMonth: 'Escribe día y mes, como 25/12',
    future: 'Elige una fecha y hora futuras',
    color: 'Escribe un color como #0f766e',
    cursor: 'La lista cambió; vuelve a cargarla',
    emptyMessage: 'Escribe un mensaje o adjunta un archivo',
    emptyChange: 'Elige una cola o un agente',
    server: 'Escribe la dirección del servidor, como https://api.empresa.com',
    link: 'Escribe un enlace que empiece por https://',
    credential: 'Debe ser una sola línea, sin acentos. Cópiala de nuevo.',
    cards: 'Todas las tarjetas necesitan un enlace, o el mismo número de botones',
  },
  tooLong: 'El texto es demasiado largo para este canal',
};
