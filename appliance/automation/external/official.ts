import { parseInput, Refusal } from '../../contract/errors.ts';
import {
  contentShapes,
  type Interactive,
  type Medium,
  type TemplateCall,
} from '../../contract/external-contents.ts';
import { Draft } from '../../contract/messages.ts';
import { TemplateValue, type TemplateVariable } from '../../contract/templates.ts';
import { requirePictures } from '../../desk/messages/cards.ts';
import { requireFilled } from '../../desk/templates/send.ts';
import { templateNamed } from '../../desk/templates/templates.ts';
import type { Reader } from '../../platform/db/reader.ts';
import type { StoredFile } from '../../platform/files/store.ts';
import type { Line } from '../budget/line.ts';
import type { Outreach } from '../budget/outreach.ts';
import type { Media } from './media.ts';
import type { Choice } from './tables.ts';

export interface Official extends Outreach {
  choices?: Choice[];
}

async function fileIn(media: Media, { image, video, document }: Medium = {}) {
  const given = image ?? video ?? document;
  return given ? [await media.fetch(given.link, given.filename)] : [];
}

/** It becomes our own kind of message, so it also goes on channels that have no buttons. */
async function fromInteractive(media: Media, given: Interactive): Promise<Official> {
  if (given.type === 'carousel') {
    const written = given.action.cards.map(({ body, action: { parameters, buttons } }) => ({
      text: body.text,
      buttons: buttons.map(({ quick_reply }) => quick_reply.title),
      link: parameters && { label: parameters.display_text, url: parameters.url },
    }));
    const cards = parseInput(Draft.shape.cards.unwrap(), written);
    const files: StoredFile[] = [];
    for (const { header } of given.action.cards) files.push(...(await fileIn(media, header)));
    requirePictures(cards, files);
    const choices = given.action.cards.flatMap(({ action }) =>
      action.buttons.map(({ quick_reply }) => quick_reply),
    );
    return { body: given.body.text, cards, files, choices };
  }
  const files = await fileIn(media, given.header);
  const joined = (link?: string) =>
    [given.header?.text, given.body.text, link, given.footer?.text].filter(Boolean).join('\n\n');
  if (given.type === 'cta_url') {
    const { display_text, url } = given.action.parameters;
    return { body: joined(`${display_text}: ${url}`), files };
  }
  const choices =
    given.type === 'button'
      ? given.action.buttons.map(({ reply }) => reply)
      : given.action.sections.flatMap(({ rows }) => rows);
  return { body: joined(), files, buttons: choices.map(({ title }) => title), choices };
}

function textFor({ components }: TemplateCall, { place, name }: TemplateVariable): string {
  const { parameters = [] } =
    components.find(({ type, index }) => type === place && (type !== 'button' || index === name)) ??
    {};
  const given =
    parameters.find(({ parameter_name }) => parameter_name === name) ??
    parameters[place === 'button' ? 0 : Number(name) - 1];
  const text = given?.text ?? (given?.currency ?? given?.date_time)?.fallback_value;
  const value = TemplateValue.safeParse(text).data;
  if (value) return value;
  const cause = `the ${place} of the template lacks a fit value for {{${name}}}`;
  throw new Refusal('ERR_INVALID_INPUT', { field: 'contents.components' }, cause);
}

async function fromTemplate(db: Reader, line: Line, media: Media, call: TemplateCall) {
  const named = { name: call.name, language: call.language.code };
  const content = await templateNamed(db, line.channel, named);
  if (!content)
    throw new Refusal('ERR_NO_TEMPLATE_FOUND', undefined, `${named.name} in ${named.language}`);
  const texts = content.variables.map((variable) => textFor(call, variable));
  const header = call.components.find(({ type }) => type === 'header')?.parameters[0];
  const files = await fileIn(media, header);
  requireFilled(content, texts, files[0]);
  const choices = content.buttons.map((title, position) => ({
    title,
    id: call.components.find(({ type, index }) => type === 'button' && index === String(position))
      ?.parameters[0]?.payload,
  }));
  return { body: '', files, template: { content, texts }, choices };
}

export function officialOutreach(
  db: Reader,
  line: Line,
  media: Media,
  contents: Record<string, unknown>,
): Promise<Official> {
  return 'name' in contents
    ? fromTemplate(db, line, media, parseInput(contentShapes.TemplateCall, contents))
    : fromInteractive(media, parseInput(contentShapes.Interactive, contents));
}
