import type { Metrics, Timing } from '../../contract/dashboard.ts';
import { choice } from '../frame/filters.ts';
import { words, type Asked, type Words } from '../frame/report.ts';

export const ticketStatuses = {
  pending: words('Pendente', 'Pending', 'Pendiente'),
  open: words('Aberto', 'Open', 'Abierto'),
  closed: words('Resolvido', 'Resolved', 'Resuelto'),
};

export const metricTitles: Record<keyof Metrics, Words> = {
  created: words('Novos', 'New', 'Nuevos'),
  resolved: words('Resolvidos', 'Resolved', 'Resueltos'),
  taken: words('Assumidos', 'Taken', 'Asumidos'),
  replied: words('Respondidos', 'Answered', 'Respondidos'),
  rated: words('Avaliados', 'Rated', 'Calificados'),
  waitSeconds: words('Espera média', 'Average wait', 'Espera media'),
  firstReplySeconds: words('1ª resposta média', 'Average first reply', '1.ª respuesta media'),
  handlingSeconds: words('Duração média', 'Average handling', 'Duración media'),
  rating: words('Nota média', 'Average rating', 'Nota media'),
};

export const scoreTitle = words('Nota', 'Rating', 'Nota');

const plain = (text: string) => words(text, text, text);

export const byScore = choice(
  'score',
  scoreTitle,
  Object.fromEntries(['1', '2', '3', '4', '5'].map((score) => [score, plain(score)])),
);

export const byTiming = choice(
  'clock',
  words('Contar tempos', 'Count times', 'Contar tiempos'),
  {
    calendar: words('Corridos', 'Around the clock', 'Corridos'),
    business: words('Só no expediente', 'In business hours', 'Solo en horario'),
  } satisfies Record<Timing, Words>,
  'one',
);

export const timingOf = ({ clock }: Asked): Timing =>
  clock[0] === 'business' ? 'business' : 'calendar';
