import type { AiSettings } from '../../../contract/integrations.ts';
import { changeMessage } from '../../../desk/messages/store.ts';
import { fillVariables } from '../../../desk/messages/variables.ts';
import { toJson } from '../../../platform/db/json.ts';
import { sql } from '../../../platform/db/sql.ts';
import { ServiceFailure } from '../../../platform/service-call.ts';
import type { Move, Turn } from '../../bots/bot.ts';
import { asFailure } from '../../faults.ts';
import { noteFault } from '../actions.ts';
import { toPeople } from '../exits.ts';
import { capabilitiesAt, keepFile } from '../media.ts';
import type { Services } from '../services.ts';
import { accountOf, fromMarkdown, latestMessages, lineOf } from './history.ts';

const LONGEST_SPOKEN = 1500;
const LONGEST_REPLY = 8000;

export const voiceAccountOf = ({
  voiceProvider,
  voiceUrl,
  voiceKey,
}: Pick<AiSettings, 'voiceProvider' | 'voiceUrl' | 'voiceKey'>) => ({
  type: voiceProvider,
  url: voiceUrl,
  key: voiceKey,
});

/** Nobody can tap a spoken link, or wants to hear a long reply. */
function isToBeSpoken(
  { responseFormat }: AiSettings,
  { heard }: Turn<true>,
  text: string,
): boolean {
  const customerSpoke = heard.some(({ kind }) => kind === 'voice' || kind === 'audio');
  const isWanted = responseFormat === 'audio' || (responseFormat === 'mirror' && customerSpoke);
  return isWanted && text !== '' && text.length <= LONGEST_SPOKEN && !/https?:\/\//.test(text);
}

export async function answerWithAi(
  services: Services,
  settings: AiSettings,
  turn: Turn<true>,
): Promise<Move<true>> {
  const { db, clock, ai } = services;
  const { ticket, heard, signal } = turn;
  if (heard.length === 0 && turn.state) return async () => ({ state: true });

  // What came while the last reply was being written goes after that reply, since it is what to answer now.
  const before = heard[0] ? sql`(is_from_me or id < ${heard[0].id})` : sql`true`;
  const messages = [
    ...(await latestMessages(db, ticket.id, settings.maxMessages, before)),
    ...heard,
  ];
  const asked = messages.slice(0, messages.findLastIndex(({ is_from_me }) => !is_from_me) + 1);
  if (asked.length === 0) return async () => ({ state: true });

  const { model, maxTokens, temperature } = settings;
  const reply = await ai.ask(accountOf(settings), {
    model,
    maxTokens,
    temperature,
    signal,
    mayHandOver: true,
    instructions: await fillVariables(db, settings.prompt, ticket, clock.now()),
    lines: asked.slice(-settings.maxMessages).map(lineOf),
  });
  const written = reply.text.slice(0, LONGEST_REPLY).toWellFormed();
  const text = fromMarkdown(written);
  const body = fromMarkdown(written, (await capabilitiesAt(services, ticket)).markup);
  const voice =
    isToBeSpoken(settings, turn, text) &&
    (await ai
      .speak(voiceAccountOf(settings), {
        text,
        model: settings.voiceModel,
        voice: settings.voice,
        signal,
      })
      .then(
        (bytes) => keepFile(services, turn, bytes, { name: 'audio.mp3', mimeType: 'audio/mpeg' }),
        asFailure,
      ));

  return async (stage) => {
    if (voice instanceof ServiceFailure)
      await noteFault(stage.tx, ticket.tenant_id, turn.botId, voice);
    if (!voice || voice instanceof ServiceFailure) await stage.say({ body });
    else
      for (const message of await stage.say({ body: '', files: [voice], isVoice: true }))
        await changeMessage(stage.tx, message, { extras: toJson({ transcript: text }) });
    return reply.wantsPerson ? toPeople(stage, settings) : { state: true };
  };
}
