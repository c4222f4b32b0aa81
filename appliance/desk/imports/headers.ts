import { contactLimits } from '../../contract/contacts.ts';
import { foldLine } from '../../contract/folding.ts';
import { ImportTarget } from '../../contract/imports.ts';
import { limits } from '../../contract/limits.ts';
import { languages, type Language } from '../../contract/tenants.ts';
import { wordsOf } from '../../platform/db/text-index.ts';
import { unguarded } from '../../platform/sheets/write-csv.ts';

export type Field = Exclude<ImportTarget, 'extra' | 'skip'>;
export const fields = ImportTarget.exclude(['extra', 'skip']).options;

type Titles = Record<Language, string>;
const titled = (pt: string, en: string, es: string): Titles => ({ pt, en, es });

/** What an export calls each column. */
export const TITLES: Record<Field, Titles> = {
  name: titled('nome', 'name', 'nombre'),
  surname: titled('sobrenome', 'surname', 'apellido'),
  number: titled('numero', 'number', 'numero'),
  areaCode: titled('DDD', 'area code', 'código de área'),
  email: titled('email', 'email', 'email'),
  document: titled('CPF ou CNPJ', 'CPF or CNPJ', 'CPF o CNPJ'),
  description: titled('descrição', 'description', 'descripción'),
  deal: titled('valor do negócio', 'deal value', 'valor del negocio'),
  tags: titled('etiquetas', 'tags', 'etiquetas'),
  wallet: titled('carteira', 'wallet', 'cartera'),
  lane: titled('etapa do CRM', 'CRM lane', 'etapa del CRM'),
  disableBot: titled('desativar chatbot', 'disable chatbot', 'desactivar chatbot'),
  disableCampaign: titled('desativar campanhas', 'disable campaigns', 'desactivar campañas'),
  disableKanban: titled('desativar CRM', 'disable CRM', 'desactivar CRM'),
  ignore: titled('ignorar mensagens', 'ignore messages', 'ignorar mensajes'),
  disableRating: titled('desativar avaliação', 'disable rating', 'desactivar evaluación'),
  disableTranscription: titled(
    'desativar transcrição',
    'disable transcription',
    'desactivar transcripción',
  ),
  disableIntegrations: titled(
    'desativar integrações',
    'disable integrations',
    'desactivar integraciones',
  ),
  id: titled('código no Balcão', 'Balcão id', 'código en Balcão'),
};

/** The columns that the file of refused rows adds, which are left out when it is imported. */
export const REJECTION_TITLES = [
  titled('linha recusada', 'refused line', 'línea rechazada'),
  titled('motivo da recusa', 'reason for refusal', 'motivo del rechazo'),
];

/** Other names, the surest first. */
const ALIASES: Partial<Record<Field, string>> = {
  name: `nome, name, nombre, nome completo, full name, nombre completo, nome do contato, nome contato, contact name,
    nombre del contacto, nome do cliente, nome cliente, customer name, nombre del cliente, primeiro nome, first name,
    given name, nombres, nomes, cliente, customer, razao social, contato, contact, contacto`,
  surname: 'last name, family name, apellidos, ultimo nome',
  number: `whatsapp, whats, zap, numero do whatsapp, numero de whatsapp, numero whatsapp, whatsapp number,
    numero, number, celular,
    telefone celular, numero do celular, numero de celular, cel, mobile, mobile phone, mobile number, cell, cell phone,
    movil, telefono movil, telemovel, telefone, telefono, phone, phone number, telephone, numero de telefone,
    numero do telefone, numero de telefono, telefone 1, phone 1 value, telefones, fone, tel, numeros`,
  email: 'correo, correo electronico, email address, endereco de email, email 1 value, mail',
  document: 'cpf cnpj, cnpj cpf, cpf, cnpj',
  tags: 'etiqueta, tag',
};

/** Whatever its case, accents and punctuation, and without a note such as "(com DDD)". */
const keyOf = (header: string) =>
  wordsOf(header.slice(0, limits.nameLength).replace(/(?<=\S)\s*\(.*\)/, '')).join('');

const known = new Map<string, { target: ImportTarget; rank: number }>();
function learn(target: ImportTarget, names: string[]): void {
  for (const key of names.map(keyOf))
    if (!known.has(key)) known.set(key, { target, rank: known.size });
}
for (const field of fields)
  learn(field, [
    ...(ALIASES[field]?.split(',') ?? []),
    ...languages.map((each) => TITLES[field][each]),
  ]);
learn(
  'skip',
  REJECTION_TITLES.flatMap((titles) => Object.values(titles)),
);

const EXTRA = 'extra: ';

/** An extra field that is named like one of ours is marked, so that it comes back as what it was. */
export const extraTitle = (name: string) =>
  known.has(keyOf(name)) || name.startsWith(EXTRA) ? EXTRA + name : name;

/** A header that is empty or repeated gets its column's number, so that no value replaces another. */
export function extraNamesOf(headers: string[]): string[] {
  const longest = contactLimits.extraFields.name;
  const marked = headers.map((header) => header.startsWith(EXTRA));
  const names = headers.map((header, at) =>
    header
      .slice(marked[at] ? EXTRA.length : 0)
      .slice(0, longest)
      .toWellFormed(),
  );
  const keys = names.map((name, at) => `${marked[at]} ${foldLine(name)}`);
  return names.map((name, at) =>
    name && keys.indexOf(keys[at] ?? '') === at
      ? name
      : `${name.slice(0, longest - 4) || '#'} ${at + 1}`,
  );
}

export const tidyHeader = (cell: string) => unguarded(cell.replace(/\s+/g, ' ').trim());

export const isKnownHeader = (cell: string) => known.has(keyOf(cell));

const DOUBT = 1000;

/**
 * Of two columns for one field, the surer gets it and the other is an extra field. What they hold
 * settles what a name cannot: "número" may be the house's, and "contato" a phone.
 */
export function targetsOf(
  headers: string[],
  holdsPhones?: (column: number) => boolean,
): ImportTarget[] {
  const found = headers.map((header, at) => {
    const key = keyOf(header);
    const own = known.get(/^conta(to|ct|cto)$/.test(key) && holdsPhones?.(at) ? 'numeros' : key);
    if (!own) return undefined;
    const isNoPhone = own.target === 'number' && holdsPhones?.(at) === false;
    const doubts = 2 * Number(isNoPhone) + Number(header.includes('('));
    return { target: own.target, rank: own.rank + DOUBT * doubts + at / DOUBT };
  });
  return found.map((own) => {
    if (!own) return 'extra';
    const isBeaten = found.some((other) => other?.target === own.target && other.rank < own.rank);
    return isBeaten && own.target !== 'skip' ? 'extra' : own.target;
  });
}

export const isComplete = (targets: ImportTarget[]) =>
  targets.includes('name') &&
  targets.includes('number') &&
  fields.every((field) => targets.indexOf(field) === targets.lastIndexOf(field));
