import { words } from './report.ts';

/** What several reports call the same. */
export const titles = {
  date: words('Data', 'Date', 'Fecha'),
  protocol: words('Protocolo', 'Protocol', 'Protocolo'),
  contact: words('Contato', 'Contact', 'Contacto'),
  number: words('Número', 'Number', 'Número'),
  user: words('Usuário', 'User', 'Usuario'),
  queue: words('Fila', 'Queue', 'Cola'),
  noQueue: words('Sem fila', 'No queue', 'Sin cola'),
  channel: words('Canal', 'Channel', 'Canal'),
  status: words('Situação', 'Status', 'Estado'),
  tags: words('Etiquetas', 'Tags', 'Etiquetas'),
  message: words('Mensagem', 'Message', 'Mensaje'),
};
