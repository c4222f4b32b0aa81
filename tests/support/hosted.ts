const HOSTED = [
  'OPENAI',
  'GROQ',
  'GROK',
  'DEEPSEEK',
  'ELEVENLABS',
  'ATLAZ',
  'RECEITANET',
  'ASAAS',
  'MERCADOPAGO',
  'EFI',
  'STRIPE',
  'WAVOIP',
];

/** Settings that point every hosted AI, billing and voice service at one loopback server, each under its own name. */
export const hostedAt = (url) =>
  Object.fromEntries(HOSTED.map((name) => [`BALCAO_${name}_URL`, `${url}/${name.toLowerCase()}`]));
