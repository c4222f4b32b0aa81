import type { Outcome, RecordingLoss } from '../../contract/calls.ts';
import type { LineKind } from '../../contract/phone.ts';
import { SECOND } from '../../platform/clock.ts';
import { allOf, sql } from '../../platform/db/sql.ts';
import {
  callsSeenBy,
  type CallView,
  isVisible,
  NAMES,
  presentCall,
  VIEW,
} from '../../voice/calls/queries.ts';
import { figure, overTime } from '../frame/charts.ts';
import { contactColumns } from '../frame/columns.ts';
import { among, byUser, choice, during } from '../frame/filters.ts';
import { type Asked, column, defineReport, type Words, words } from '../frame/report.ts';
import { listed } from '../frame/rows.ts';
import { titles } from '../frame/titles.ts';

const directionTitle = words('Sentido', 'Direction', 'Sentido');
const directions = {
  incoming: words('Recebida', 'Incoming', 'Recibida'),
  outgoing: words('Feita', 'Outgoing', 'Realizada'),
};

const outcomes: Record<Outcome | 'calling' | 'answered', Words> = {
  completed: words('Atendida', 'Answered', 'Atendida'),
  missed: words('Perdida', 'Missed', 'Perdida'),
  elsewhere: words('Atendida no celular', 'Answered on the phone', 'Atendida en el celular'),
  unanswered: words('Não atendida', 'Not answered', 'No atendida'),
  busy: words('Ocupado', 'Busy', 'Ocupado'),
  rejected: words('Recusada', 'Rejected', 'Rechazada'),
  cancelled: words('Cancelada', 'Cancelled', 'Cancelada'),
  failed: words('Não completada', 'Failed', 'No completada'),
  interrupted: words('Interrompida', 'Interrupted', 'Interrumpida'),
  calling: words('Chamando', 'Calling', 'Llamando'),
  answered: words('Em andamento', 'Under way', 'En curso'),
};

const losses: Record<RecordingLoss, Words> = {
  'no-room': words('Não guardada: sem espaço', 'Not kept: no room', 'No guardada: sin espacio'),
  expired: words(
    'Removida após o prazo do plano',
    "Removed after the plan's time",
    'Eliminada tras el plazo del plan',
  ),
};

const incoming = words('Recebidas', 'Incoming', 'Recibidas');
const outgoing = words('Feitas', 'Outgoing', 'Realizadas');
const missed = words('Perdidas', 'Missed', 'Perdidas');
const IS_MISSED = sql`k.outcome = 'missed'`;
const IS_OUTGOING = sql`k.direction = 'outgoing'`;

function callsReport(kind: LineKind, name: string, title: Words, description: Words) {
  const selectionOf = (asked: Asked) => ({
    from: callsSeenBy(asked.viewer),
    where: allOf(
      isVisible(asked.viewer),
      during(sql`k.started_at`, asked),
      sql`k.kind = ${kind}`,
      among(sql`k.user_id`, asked.userIds),
      among(sql`k.direction`, asked.kind),
      among(sql`coalesce(k.outcome, k.status)`, asked.status),
    ),
  });
  return defineReport<CallView>({
    name,
    path: `/${name}`,
    group: 'service',
    title,
    description,
    feature: 'voice',
    period: 'recent',
    filters: [
      byUser,
      choice('kind', directionTitle, directions),
      choice('status', titles.status, outcomes),
    ],
    columns: {
      date: column(titles.date, 'instant', (row) => row.started_at),
      contact: contactColumns.contact,
      number: column(titles.number, 'phone', (row) => row.number),
      direction: column(directionTitle, 'text', (row) => directions[row.direction]),
      status: column(
        titles.status,
        'text',
        (row) => outcomes[row.outcome ?? (row.answered_at ? 'answered' : 'calling')],
      ),
      duration: column(
        words('Duração', 'Duration', 'Duración'),
        'duration',
        (row, { viewer }) => presentCall(viewer, row).duration,
      ),
      recording: column(words('Gravação', 'Recording', 'Grabación'), 'audio', (row, { viewer }) =>
        row.recording_loss ? losses[row.recording_loss] : presentCall(viewer, row).recordingUrl,
      ),
      user: column(titles.user, 'text', (row) => row.user_name),
      line: column(
        words('Linha', 'Line', 'Línea'),
        'text',
        (row) => row.line_name ?? words('PABX', 'PBX', 'Central'),
      ),
      protocol: column(
        titles.protocol,
        'text',
        (row) => row.protocol,
        (row) => (row.protocol ? `/atendimento/${row.ticket_id}` : null),
      ),
    },
    rows: (asked) =>
      listed(asked.db, {
        ...selectionOf(asked),
        select: VIEW,
        joins: NAMES,
        order: [sql`k.started_at`, sql`k.id`],
      }),
    async overview(asked) {
      const selection = selectionOf(asked);
      const sums = await asked.db.first<
        Record<'calls' | 'made' | 'missed' | 'talks' | 'talked', number>
      >(sql`
        select count(*) as calls, count(case when ${IS_OUTGOING} then 1 end) as made,
          count(case when ${IS_MISSED} then 1 end) as missed, count(k.ended_at - k.answered_at) as talks,
          cast(coalesce(sum(k.ended_at - k.answered_at), 0) as bigint) as talked
        from ${selection.from} where ${selection.where}`);
      const { calls = 0, made = 0, talks = 0, talked = 0 } = sums ?? {};
      return {
        figures: [
          figure(asked, incoming, 'number', calls - made),
          figure(asked, missed, 'number', sums?.missed ?? 0),
          figure(asked, outgoing, 'number', made),
          figure(
            asked,
            words('Duração média', 'Mean duration', 'Duración media'),
            'duration',
            talks ? Math.round(talked / talks / SECOND) : null,
          ),
        ],
        chart: await overTime(
          asked,
          words('Ligações por dia', 'Calls by day', 'Llamadas por día'),
          { ...selection, at: sql`k.started_at` },
          [
            // The bars are stacked, so no call may be in two series.
            [
              words('Atendidas', 'Answered', 'Atendidas'),
              sql`not ${IS_OUTGOING} and coalesce(k.outcome, '') <> 'missed'`,
            ],
            [outgoing, IS_OUTGOING],
            [missed, IS_MISSED, 'bad'],
          ],
        ),
      };
    },
  });
}

export const callReports = [
  callsReport(
    'sip',
    'ligacoessip',
    words('Ligações por telefone', 'Phone calls', 'Llamadas por teléfono'),
    words(
      'As ligações dos troncos SIP e dos ramais, com as gravações.',
      'The calls of SIP trunks and extensions, with their recordings.',
      'Las llamadas de las troncales SIP y las extensiones, con sus grabaciones.',
    ),
  ),
  callsReport(
    'whatsapp',
    'ligacoes',
    words('Ligações por WhatsApp', 'WhatsApp calls', 'Llamadas por WhatsApp'),
    words(
      'As ligações das linhas de WhatsApp, com as gravações.',
      'The calls of WhatsApp lines, with their recordings.',
      'Las llamadas de las líneas de WhatsApp, con sus grabaciones.',
    ),
  ),
];
