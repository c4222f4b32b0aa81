import type { SettingsOf } from '../../../contract/integrations.ts';
import { extraFieldsOf } from '../../../desk/contacts/extra-fields.ts';
import { contacts, conversations } from '../../../desk/contacts/tables.ts';
import type { MessageRow } from '../../../desk/messages/tables.ts';
import { fillVariables } from '../../../desk/messages/variables.ts';
import { MINUTE } from '../../../platform/clock.ts';
import { fileOf } from '../../../platform/files/attachment.ts';
import { ServiceFailure } from '../../../platform/service-call.ts';
import type { Expectation, Stretch } from '../../../providers/bots/port.ts';
import type { Move, Speech, Turn } from '../../bots/bot.ts';
import { closeByBot } from '../../bots/handover.ts';
import { isKeyword } from '../../bots/keywords.ts';
import { toPeople } from '../exits.ts';
import { capabilitiesAt, fetchFile } from '../media.ts';
import { choiceIn } from '../menus.ts';
import type { Services } from '../services.ts';
import { disarmed, obey } from './commands.ts';
import { menuFor, scriptOf, type Cue } from './script.ts';

/** A flow that keeps asking to be continued without the customer is in a loop. */
const MOST_UNPROMPTED = 20;

type Settings = SettingsOf<'typebot'>;

interface Chat {
  sessionId: string;
  expects: Expectation;
  /** What the bot has sent and the customer has not yet been given. */
  cues: Cue[];
  /** When the next cue is due, or else when the bot last spoke. */
  at: number;
  unprompted: number;
}

async function prefilled(
  { db }: Services,
  { ticket, heard }: Turn<Chat>,
): Promise<Record<string, string>> {
  const contact = await db
    .table(contacts, ticket.tenant_id)
    .where({ id: ticket.contact_id })
    .first();
  const conversation = await db
    .table(conversations, ticket.tenant_id)
    .where({ id: ticket.conversation_id })
    .first();
  const values = {
    ...Object.fromEntries(
      (contact ? extraFieldsOf(contact) : []).map(({ name, value }) => [name, value]),
    ),
    number: contact?.number,
    pushName: contact?.name,
    nome: contact?.name,
    email: contact?.email,
    ticketId: ticket.id,
    ticket: ticket.id,
    protocol: ticket.protocol,
    remoteJid: conversation?.address,
    firstMessage: heard[0]?.body ?? ticket.last_message,
  };
  return Object.fromEntries(
    Object.entries(values).map(([name, value]) => [name, disarmed(String(value ?? ''))]),
  );
}

/** What to tell the bot. Null for something that is none of its choices. */
function answerIn({ files }: Services, expects: Expectation, heard: MessageRow[]): string | null {
  const text = heard
    .map(({ body }) => body)
    .filter(Boolean)
    .join('\n');
  const sent = heard
    .flatMap((message) => fileOf(message) ?? [])
    .map((file) => files.signedUrl(file));
  if (expects.type === 'file' && sent.length > 0) return sent.join(', ');
  if (expects.type !== 'choice' || expects.isMultiple) return disarmed(text) || (sent[0] ?? '');
  const labels = expects.options.map(({ label }) => label);
  const picks = heard.map(({ body }) => expects.options[choiceIn(body, labels)]?.id);
  return picks.findLast(Boolean) ?? null;
}

/** Gives the customer the cues up to the next wait, and then does what the bot expects. */
async function perform(
  services: Services,
  settings: Settings,
  turn: Turn<Chat>,
  chat: Chat,
): Promise<Move<Chat>> {
  const waitAt = chat.cues.findIndex(({ type }) => type === 'wait');
  const due = waitAt < 0 ? chat.cues : chat.cues.slice(0, waitAt);
  const ready: Exclude<Cue, { type: 'file' }>[] = [];
  for (const cue of due) {
    const file = cue.type === 'file' && (await fetchFile(services, turn, cue.url));
    if (cue.type !== 'file') ready.push(cue);
    else
      ready.push({ type: 'say', speech: file ? { body: '', files: [file] } : { body: cue.url } });
  }

  return async (stage) => {
    for (const cue of ready) {
      if (cue.type === 'say') await stage.say(cue.speech);
      const outcome = cue.type === 'command' ? await obey(stage, cue.command) : 'go-on';
      if (outcome !== 'go-on') return outcome === 'stop' ? toPeople(stage, settings) : null;
    }
    const wait = chat.cues[waitAt];
    const at = stage.tx.now + (wait?.type === 'wait' ? wait.milliseconds : 0);
    const state = { ...chat, at, cues: wait ? chat.cues.slice(waitAt + 1) : [] };
    if (wait || chat.expects.type === 'nothing') return { state, wakeAt: at };
    // Typebot would take any answer to a payment step as paid.
    return chat.expects.type === 'end' || chat.expects.type === 'payment'
      ? toPeople(stage, settings)
      : { state };
  };
}

export async function runTypebot(
  services: Services,
  settings: Settings,
  turn: Turn<Chat>,
): Promise<Move<Chat>> {
  const { db, clock } = services;
  const { ticket, heard, state: chat, signal } = turn;
  const said = (keyword: string) => heard.some(({ body }) => isKeyword(body, keyword));
  const filled = (wording: string) => fillVariables(db, wording, ticket, clock.now());
  if (said(settings.finishKeyword))
    return ({ tx, ticket: locked }) => closeByBot(tx, locked).then(() => null);

  const hasMarkup = (await capabilitiesAt(services, ticket)).markup ?? false;
  const bot = services.openTypebot({ url: settings.url, slug: settings.slug, hasMarkup, signal });
  const play = (stretch: Stretch, opening: Speech[] = [], unprompted = 0) =>
    perform(services, settings, turn, {
      sessionId: stretch.sessionId,
      expects: stretch.expects,
      cues: [
        ...opening.map((speech) => ({ type: 'say' as const, speech })),
        ...scriptOf(stretch, settings),
      ],
      at: clock.now(),
      unprompted,
    });
  const start = async (opening?: Speech[]) =>
    play(await bot.start(await prefilled(services, turn)), opening);

  if (!chat) return start();
  if (said(settings.restartKeyword))
    return start([{ body: await filled(settings.restartMessage) }]);

  const isTheirTurn =
    chat.cues.length === 0 && ['text', 'file', 'choice'].includes(chat.expects.type);
  if (!isTheirTurn) {
    // What the customer wrote meanwhile answers no question, since they have not yet been asked.
    if (clock.now() < chat.at) return async () => ({ state: chat, wakeAt: chat.at });
    if (chat.cues.length > 0 || chat.expects.type !== 'nothing')
      return perform(services, settings, turn, chat);
    const stretch =
      chat.unprompted < MOST_UNPROMPTED && (await bot.answer(chat.sessionId, undefined));
    if (!stretch)
      throw new ServiceFailure(
        'unreadable',
        'The bot keeps going without the customer, or lost its session',
      );
    return play(stretch, [], chat.unprompted + 1);
  }

  if (heard.length === 0) return async () => ({ state: chat });
  if (settings.expiryMinutes > 0 && clock.now() > chat.at + settings.expiryMinutes * MINUTE)
    return start();
  const answer = answerIn(services, chat.expects, heard);
  if (answer === null && chat.expects.type === 'choice' && settings.unknownMessage) {
    const speech = menuFor(chat.expects, await filled(settings.unknownMessage));
    return perform(services, settings, turn, { ...chat, cues: [{ type: 'say', speech }] });
  }
  const stretch = await bot.answer(chat.sessionId, answer ?? disarmed(heard.at(-1)?.body ?? ''));
  return stretch ? play(stretch) : start();
}
