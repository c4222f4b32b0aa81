import { demand } from './meta-errors.ts';
import type { NumberDouble } from './meta-number.ts';

const MB = 1024 * 1024;

const media = {
  image: [/^image\/(jpeg|png)$/, 5 * MB],
  sticker: [/^image\/webp$/, 100 * 1024],
  audio: [/^audio\/(aac|amr|mpeg|mp4|ogg)$/, 16 * MB],
  video: [/^video\/(mp4|3gpp)$/, 16 * MB],
} as const;
const DOCUMENTS = /^(text\/plain|application\/(pdf|msword|vnd\.ms-\w+|vnd\.openxmlformats-.+))$/;

export const isUploadable = (mime: string) =>
  DOCUMENTS.test(mime) || Object.values(media).some(([types]) => types.test(mime));

export function demandText(text, most: number, what: string) {
  demand(typeof text === 'string' && text.trim(), `${what} is required`);
  demand(text.length <= most, `${what} must be at most ${most} characters long`);
}

const areUnique = (values) => new Set(values).size === values.length;

/** Throws what Meta would answer to a message that it does not take. */
export function checkMessage(number: NumberDouble, message) {
  const { messaging_product, to, recipient, type = 'text' } = message;
  demand(messaging_product === 'whatsapp', 'messaging_product is required');
  demand(to || recipient, 'to is required');
  demand(to || /^[A-Z]{2}\.[\w.]+$/.test(recipient), 'recipient is not a user id');
  const content = message[type];
  demand(content, `${type} is required`);

  if (type === 'text') demandText(content.body, 4096, 'text.body');
  else if (type === 'reaction') demand(content.message_id && 'emoji' in content, 'bad reaction');
  else if (type === 'interactive') checkInteractive(content);
  else if (type === 'template') checkTemplate(number, content);
  else if (type === 'location')
    demand([content.latitude, content.longitude].every(Number.isFinite), 'bad location');
  else if (type === 'contacts')
    demandText(content[0]?.name?.formatted_name, 256, 'name.formatted_name');
  else checkMedia(number, type, content);
}

function checkMedia(number: NumberDouble, type: string, { id, caption, filename, voice }) {
  demand(type === 'document' || type in media, `${type} is not a type of message`);
  const file = number.files.get(id);
  demand(file, `${type}.id is not a valid media id`);
  demand(filename === undefined || type === 'document', 'Unexpected key "filename"');
  if (caption !== undefined) {
    demand(type !== 'audio' && type !== 'sticker', 'Unexpected key "caption"');
    demandText(caption, 1024, 'caption');
  }
  if (type === 'document') return;
  const [types, most] = media[type];
  demand(types.test(file.mime), `Unsupported ${type} type ${file.mime}`, 131053);
  demand(file.bytes.length <= most, `The ${type} is too large`, 131053);
  demand(!voice || file.mime === 'audio/ogg', 'A voice message must be Ogg', 131053);
}

function checkInteractive({ type, body, action }) {
  demandText(body?.text, type === 'list' ? 4096 : 1024, 'body.text');
  if (type === 'carousel') return checkCarousel(action.cards);
  const isList = type === 'list';
  demand(isList || type === 'button', `${type} is not supported`);
  const choices = isList
    ? action.sections.flatMap(({ rows }) => rows)
    : action.buttons.map(({ reply }) => reply);
  demand(choices.length >= 1 && choices.length <= (isList ? 10 : 3), 'Invalid count', 131009);
  demand(areUnique(choices.map(({ id }) => id)), 'Duplicate id', 131009);
  demand(isList || areUnique(choices.map(({ title }) => title)), 'Duplicate title', 131009);
  if (isList) demandText(action.button, 20, 'action.button');
  for (const { id, title, description } of choices) {
    demandText(id, isList ? 200 : 256, 'id');
    demandText(title, isList ? 24 : 20, 'title');
    if (description !== undefined) demandText(description, 72, 'description');
  }
}

function checkCarousel(cards) {
  demand(cards.length >= 2 && cards.length <= 10, 'Invalid count of cards', 131009);
  const counts = new Set(cards.map(({ action }) => action.buttons?.length));
  demand(counts.size === 1, 'Every card must have the same buttons', 131009);
  for (const [index, { card_index, type, header, body, action }] of cards.entries()) {
    demand(card_index === index && type === 'cta_url', 'Invalid card');
    demand(URL.canParse(header?.[header.type]?.link), 'A header needs a link');
    demandText(body.text, 160, 'card body');
    demand(body.text.split('\n').length <= 3, 'A card takes two line breaks');
    if (action.buttons) continue;
    demand(action.name === 'cta_url' && URL.canParse(action.parameters.url), 'Invalid action');
    demandText(action.parameters.display_text, 20, 'display_text');
  }
  const replies = cards.flatMap(({ action }) => action.buttons ?? []).map((b) => b.quick_reply);
  demand(areUnique(replies.map(({ id }) => id)), 'Duplicate id', 131009);
  for (const { title } of replies) demandText(title, 20, 'title');
}

const variablesOf = (text = '') => [...new Set(text.match(/(?<=\{\{)\w+(?=\}\})/g))];

function checkTemplate(number: NumberDouble, { name, language, components = [] }) {
  const template = number.templates.find(
    (listed) => listed.name === name && listed.language === language?.code,
  );
  demand(template?.status === 'APPROVED', `${name} does not exist in ${language?.code}`, 132001);
  const part = (type) => template.components.find((component) => component.type === type);
  const given = (type, index?) =>
    components.find(
      (component) => component.type === type && String(component.index) === String(index),
    )?.parameters ?? [];

  function checkValues(place: string, parameters, names: string[]) {
    demand(parameters.length === names.length, `${place}: expected ${names.length}`, 132000);
    for (const { text, parameter_name } of parameters) {
      demandText(text, 1024, `${place} parameter`);
      demand(!/[\n\t]| {5}/.test(text), 'A parameter cannot have line breaks or many spaces');
      if (place === 'button') continue;
      const isNamed = names.some((variable) => /\D/.test(variable));
      demand(isNamed ? names.includes(parameter_name) : !parameter_name, 'Wrong parameter name');
    }
  }

  const format = part('HEADER')?.format?.toLowerCase() ?? 'text';
  if (format === 'text') {
    checkValues('header', given('header'), variablesOf(part('HEADER')?.text));
  } else {
    const [parameter] = given('header');
    demand(parameter?.type === format, `header: expected ${format}`, 132012);
    checkMedia(number, format, parameter[format]);
  }
  checkValues('body', given('body'), variablesOf(part('BODY')?.text));
  for (const [index, { type, url }] of (part('BUTTONS')?.buttons ?? []).entries()) {
    if (type === 'URL') checkValues('button', given('button', index), variablesOf(url));
  }
}
