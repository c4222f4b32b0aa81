import { companyActions, platformActions } from '../../accounts/audit/actions.ts';
import type { AuditRow } from '../../accounts/audit/audit.ts';
import { fromJson } from '../../platform/db/json.ts';
import { allOf, isIn, sql } from '../../platform/db/sql.ts';
import { wordsOf } from '../../platform/db/text-index.ts';
import { among, choice, during, records } from '../frame/filters.ts';
import { column, defineReport, words, type Report, type Words } from '../frame/report.ts';
import { listed } from '../frame/rows.ts';
import { titles } from '../frame/titles.ts';
import { describe } from './describe.ts';

interface Row extends AuditRow {
  user_name: string | null;
}

const DELETIONS = words('Exclusões', 'Deletions', 'Eliminaciones');
const FAILED_LOGINS = words('Acessos recusados', 'Failed logins', 'Accesos rechazados');

/** These cut across the topics. */
const KINDS: Record<string, RegExp | undefined> = {
  deletions: /(deleted|erased)$/,
  refusals: /\.refused$/,
};

const SOURCES = {
  web: words('Web', 'Web', 'Web'),
  cli: words('Linha de comando', 'Command line', 'Línea de comandos'),
};

function authorIn({ details, source, user_name }: Row): Words | string {
  const { support, operator } = fromJson(details);
  const signed = (role: Words, name: unknown) =>
    typeof name === 'string'
      ? words(`${role.pt}: ${name}`, `${role.en}: ${name}`, `${role.es}: ${name}`)
      : role;
  if (support) return signed(words('Suporte', 'Support', 'Soporte'), support);
  if (source === 'cli') return signed(words('Operador', 'Operator', 'Operador'), operator);
  return user_name ?? words('Visitante', 'Visitor', 'Visitante');
}

type Heading = Pick<Report, 'name' | 'title' | 'description' | 'permission'>;

function auditReport<Topic extends string>(
  heading: Heading,
  actions: Record<Topic, readonly string[]>,
  topics: Record<NoInfer<Topic>, Words>,
  reports: () => readonly Report[],
): Report {
  const all = Object.values<readonly string[]>(actions).flat();
  const actionsOf = (kind: string) =>
    KINDS[kind] ? all.filter((action) => KINDS[kind]?.test(action)) : actions[kind as Topic];
  return defineReport<Row>({
    ...heading,
    path: `/${heading.name}`,
    group: 'company',
    period: 'recent',
    search: words('Nome ou IP', 'Name or IP', 'Nombre o IP'),
    filters: [
      choice('kind', words('Assuntos', 'Topics', 'Temas'), {
        ...topics,
        refusals: FAILED_LOGINS,
        deletions: DELETIONS,
      }),
      // Also those who were deleted, since what they did is still here.
      records('userIds', words('Quem fez', 'Done by', 'Quién lo hizo'), 'users'),
      choice('source', words('Origem', 'Source', 'Origen'), SOURCES),
    ],
    columns: {
      date: column(titles.date, 'instant', (row) => row.created_at),
      author: column(words('Quem', 'Who', 'Quién'), 'text', authorIn),
      action: column(words('O que fez', 'What they did', 'Qué hizo'), 'prose', (row, asked) =>
        describe(row, asked.language, reports()),
      ),
      source: column(
        words('De onde', 'From', 'Desde'),
        'text',
        (row) => row.address ?? SOURCES[row.source],
      ),
    },
    rows: (asked) =>
      listed(asked.db, {
        select: sql`a.*, u.name as user_name`,
        from: sql`audit_entries a`,
        joins: sql`left join users u on u.id = a.user_id`,
        where: allOf(
          sql`a.tenant_id = ${asked.tenant.id}`,
          during(sql`a.created_at`, asked),
          isIn(sql`a.action`, asked.kind.length > 0 ? asked.kind.flatMap(actionsOf) : all),
          among(sql`a.user_id`, asked.userIds),
          among(sql`a.source`, asked.source),
          asked.search !== '' &&
            sql`replace(a.words, ${wordsOf(asked.search).join(' ')}, '') <> a.words`,
        ),
        order: [sql`a.created_at`, sql`a.id`],
      }),
  });
}

/** `reports` gives all of them, whose exports the log names. */
export const auditReports = (reports: () => readonly Report[]) => [
  auditReport(
    {
      name: 'auditoria',
      permission: 'settings.manage',
      title: words('Auditoria', 'Audit log', 'Auditoría'),
      description: words(
        'Quem entrou, exportou, excluiu ou alterou algo na empresa, nos últimos dois anos.',
        'Who logged in, exported, deleted or changed something in the company, over the last two years.',
        'Quién entró, exportó, eliminó o cambió algo en la empresa, en los últimos dos años.',
      ),
    },
    companyActions,
    {
      logins: words('Acessos', 'Logins', 'Accesos'),
      exports: words('Exportações', 'Exports', 'Exportaciones'),
      users: words('Usuários e equipes', 'Users and teams', 'Usuarios y equipos'),
      settings: words('Configurações e plano', 'Settings and plan', 'Ajustes y plan'),
      channels: words('Canais', 'Channels', 'Canales'),
      service: words('Contatos e atendimentos', 'Contacts and tickets', 'Contactos y tickets'),
      automation: words('Automação', 'Automation', 'Automatización'),
      support: words('Visitas do suporte', 'Support visits', 'Visitas de soporte'),
    },
    reports,
  ),
  auditReport(
    {
      name: 'auditoria-plataforma',
      permission: 'platform.manage',
      title: words('Auditoria da plataforma', 'Platform audit log', 'Auditoría de la plataforma'),
      description: words(
        'O que foi feito com empresas, planos, faturas, a marca e o servidor.',
        'What was done to companies, plans, invoices, the brand and the server.',
        'Lo que se hizo con empresas, planes, facturas, la marca y el servidor.',
      ),
    },
    platformActions,
    {
      companies: words('Empresas', 'Companies', 'Empresas'),
      plans: words('Planos e faturas', 'Plans and invoices', 'Planes y facturas'),
      site: words('Marca e opções', 'Brand and options', 'Marca y opciones'),
      server: words('Servidor', 'Server', 'Servidor'),
    },
    reports,
  ),
];
