import { users } from '../../accounts/users/tables.ts';
import { State } from '../../contract/contact-filter.ts';
import { meets } from '../../desk/contacts/filter.ts';
import { stateOf } from '../../desk/contacts/phones.ts';
import { isIn, sql } from '../../platform/db/sql.ts';
import { byCategory, overTime } from '../frame/charts.ts';
import {
  among,
  byTag,
  choice,
  during,
  isTagged,
  PRESENT,
  records,
  required,
} from '../frame/filters.ts';
import { column, defineReport, words, type Asked } from '../frame/report.ts';
import { countBy, lineColumns, listPeople, people, type ContactLine } from './contact-rows.ts';

const noWallet = words('Sem carteira', 'No wallet', 'Sin cartera');

const byWallet = records('userIds', words('Carteiras', 'Wallets', 'Carteras'), 'users', {
  where: PRESENT,
  none: noWallet,
});
const byState = choice(
  'states',
  words('Estados', 'States', 'Estados'),
  Object.fromEntries(State.options.map((state) => [state, words(state, state, state)])),
);

const selectionOf = (asked: Asked) =>
  people(
    asked,
    during(sql`c.created_at`, asked),
    among(sql`c.wallet_user_id`, asked.userIds),
    meets(asked.viewer, { states: State.array().parse(asked.states) }),
    asked.tagIds.length > 0 && isTagged(sql`c.id`, asked.tagIds),
  );

const shared = {
  group: 'contacts',
  permission: 'contacts.manage',
  columns: lineColumns,
  rows: (asked: Asked) => listPeople(asked, selectionOf(asked)),
} as const;

export const contactListReport = defineReport<ContactLine>({
  ...shared,
  name: 'lista-contatos',
  title: words('Lista de contatos', 'Contact list', 'Lista de contactos'),
  description: words(
    'Todos os contatos, ou só os cadastrados em um período.',
    'All contacts, or only those added in a period.',
    'Todos los contactos, o solo los registrados en un período.',
  ),
  period: 'optional',
  search: words('Nome ou número', 'Name or number', 'Nombre o número'),
  filters: [byTag, byWallet, byState],
  columns: {
    ...lineColumns,
    createdAt: column(words('Cadastro', 'Added', 'Registro'), 'instant', (row) => row.created_at),
  },
  async overview(asked) {
    const title = words('Novos contatos', 'New contacts', 'Contactos nuevos');
    return {
      chart: await overTime(asked, title, { ...selectionOf(asked), at: sql`c.created_at` }, [
        [title],
      ]),
    };
  },
});

export const contactsByTagReport = defineReport<ContactLine>({
  ...shared,
  name: 'contatos-por-etiquetas',
  title: words('Contatos por etiqueta', 'Contacts by tag', 'Contactos por etiqueta'),
  description: words(
    'Quem tem alguma das etiquetas escolhidas.',
    'Who has any of the chosen tags.',
    'Quién tiene alguna de las etiquetas elegidas.',
  ),
  filters: [required(byTag), byWallet, byState],
  async overview(asked) {
    const tagged = {
      from: sql`contact_tags x cross join contacts c`,
      where: sql`c.id = x.contact_id and x.tenant_id = ${asked.tenant.id} and ${isIn(sql`x.tag_id`, asked.tagIds)} and ${selectionOf(asked).where}`,
    };
    const bars = await countBy<string>(
      asked,
      tagged,
      sql`(select name from tags where id = x.tag_id)`,
    );
    // A contact may have several, so the shares can add up to more than the whole.
    const total = await shared.rows(asked).count();
    return {
      chart: byCategory(asked, words('Por etiqueta', 'By tag', 'Por etiqueta'), bars, total),
    };
  },
});

export const contactsByWalletReport = defineReport<ContactLine>({
  ...shared,
  name: 'contatos-por-carteira',
  title: words('Contatos por carteira', 'Contacts by wallet', 'Contactos por cartera'),
  description: words(
    'Os contatos de cada pessoa da equipe.',
    'The contacts that each user owns.',
    'Los contactos de cada persona del equipo.',
  ),
  filters: [required(byWallet), byTag, byState],
  async overview(asked) {
    const counts = await countBy<number | null>(asked, selectionOf(asked), sql`c.wallet_user_id`);
    const owners = await asked.db.table(users, asked.tenant.id).select('id', 'name');
    const bars = counts.map(({ name: ownerId, count }) => ({
      name: owners.find(({ id }) => id === ownerId)?.name ?? noWallet[asked.language],
      count,
    }));
    return { chart: byCategory(asked, words('Por carteira', 'By wallet', 'Por cartera'), bars) };
  },
});

export const contactsByStateReport = defineReport<ContactLine>({
  ...shared,
  name: 'contatos-por-estado',
  title: words('Contatos por estado', 'Contacts by state', 'Contactos por estado'),
  description: words(
    'De onde são os contatos, pelo DDD do número.',
    "Where contacts are from, by their number's area code in Brazil.",
    'De dónde son los contactos, según el código de área en Brasil.',
  ),
  filters: [required(byState), byTag, byWallet],
  async overview(asked) {
    const states = new Map<string, number>();
    const codes = await countBy<string>(asked, selectionOf(asked), sql`substr(c.number, 1, 4)`);
    for (const { name: prefix, count } of codes) {
      const state = stateOf(prefix.padEnd(13, '9')) ?? '';
      states.set(state, count + (states.get(state) ?? 0));
    }
    const bars = [...states]
      .map(([name, count]) => ({ name, count }))
      .sort((a, b) => b.count - a.count);
    return { chart: byCategory(asked, words('Por estado', 'By state', 'Por estado'), bars) };
  },
});
