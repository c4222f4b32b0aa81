import { Reply } from './service.ts';

export const AI_KEY = 'sk-test-0123456789';
/** One silent MPEG frame. */
export const MP3 = Buffer.concat([Buffer.from([0xff, 0xfb, 0x90, 0x64]), Buffer.alloc(413)]);

const refuse = (status, message, code = null) => {
  throw new Reply(status, { error: { message, type: 'invalid_request_error', code } });
};

function checkKey(brand, { authorization }) {
  if (authorization === `Bearer ${AI_KEY}`) return;
  const words = `Incorrect API key provided: ${authorization?.slice(7)}`;
  if (brand === 'grok') throw new Reply(400, { code: 'invalid argument', error: words });
  refuse(401, words, 'invalid_api_key');
}

function checkOptions(brand, body) {
  if (!['demo-model', 'demo-reasoner'].includes(body.model))
    refuse(
      brand === 'deepseek' ? 400 : 404,
      `The model ${body.model} does not exist`,
      'model_not_found',
    );
  if (body.model === 'demo-reasoner' && 'temperature' in body)
    refuse(400, 'temperature is not supported', 'unsupported_value');
  const unknownCap = brand === 'deepseek' ? 'max_completion_tokens' : 'max_tokens';
  if (unknownCap in body) refuse(400, `${unknownCap} is not supported`, 'unsupported_parameter');
}

/** OpenAI, Groq, Grok or DeepSeek. `think(lines, instructions)` gives the model's text, or `{ text, handsOver, finish }`. */
export function mountAi(services, brand, think?) {
  think ??= (lines) => `Resposta a ${lines.at(-1).content}`;
  const thought = async (lines, instructions) => {
    const result = await think(lines, instructions);
    return typeof result === 'string' ? { text: result } : result;
  };

  const routes = {
    'GET /models': () => ({ data: [{ id: 'demo-reasoner' }, { id: 'demo-model' }] }),

    async 'POST /chat/completions'(body) {
      checkOptions(brand, body);
      const [instructions, lines] =
        body.messages[0].role === 'system'
          ? [body.messages[0].content, body.messages.slice(1)]
          : ['', body.messages];
      const { text = null, handsOver, finish = 'stop' } = await thought(lines, instructions);
      const tool_calls = handsOver && [
        {
          id: 'call_1',
          type: 'function',
          function: { name: body.tools[0].function.name, arguments: '{}' },
        },
      ];
      return {
        choices: [
          {
            index: 0,
            finish_reason: finish,
            message: {
              role: 'assistant',
              content: text,
              reasoning_content: 'Pensando',
              tool_calls,
            },
          },
        ],
      };
    },

    async 'POST /responses'(body) {
      checkOptions(brand, body);
      if (body.tools?.some(({ name }) => !name)) refuse(400, "Missing required parameter: 'name'");
      const { text, handsOver } = await thought(body.input, body.instructions);
      const call = handsOver && {
        type: 'function_call',
        call_id: 'call_1',
        name: body.tools[0].name,
        arguments: '{}',
      };
      const message = text && {
        type: 'message',
        role: 'assistant',
        content: [{ type: 'output_text', text }],
      };
      return {
        status: 'completed',
        incomplete_details: null,
        output: [{ type: 'reasoning', summary: [] }, message, call].filter(Boolean),
      };
    },

    'POST /audio/transcriptions'({ file, model }) {
      if (!/\.(flac|mp3|mp4|m4a|ogg|wav|webm)$/.test(file.name) || !model)
        refuse(400, 'Unsupported file format');
      return { text: mount.transcript };
    },

    'POST /audio/speech': ({ input, voice }) =>
      input && voice ? MP3 : refuse(400, 'voice is required'),
  };

  const mount = services.mount(brand, ({ method, path, headers, body }) => {
    checkKey(brand, headers);
    return (routes[`${method} ${path}`] ?? (() => refuse(404, 'Unknown request URL')))(body);
  });
  return Object.assign(mount, { transcript: 'Minha internet caiu' });
}

/** It has two pages of voices. */
export const mountElevenLabs = (services) =>
  services.mount('elevenlabs', ({ path, query, headers, body }) => {
    if (headers['xi-api-key'] !== AI_KEY)
      throw new Reply(401, { detail: { status: 'invalid_api_key', message: 'Invalid API key' } });
    if (path === '/v2/voices')
      return query.next_page_token
        ? { voices: [{ voice_id: 'v2', name: 'Caio' }], has_more: false, next_page_token: null }
        : { voices: [{ voice_id: 'v1', name: 'Ana' }], has_more: true, next_page_token: 'more' };
    if (/^\/v1\/text-to-speech\/v[12]$/.test(path) && body.text) return MP3;
    throw new Reply(404, { detail: { status: 'voice_not_found', message: 'No such voice' } });
  });
