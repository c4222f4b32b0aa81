import type { Language } from '../../contract/tenants.ts';

/** What an email says, before it is given the brand's look. */
export interface Letter {
  subject: string;
  paragraphs: string[];
  code?: string;
  link?: { label: string; url: string };
  footnote?: string;
}

interface Letters {
  test(brand: string): Letter;
  recovery(brand: string, code: string, minutes: number): Letter;
  invitation(brand: string, company: string, url: string): Letter;
  channelDown(company: string, channel: string, url: string): Letter;
}

const pt: Letters = {
  test: (brand) => ({
    subject: `${brand}: o e-mail está funcionando`,
    paragraphs: ['Códigos de recuperação, convites e avisos de canais sairão por este servidor.'],
  }),
  recovery: (brand, code, minutes) => ({
    subject: `${brand}: seu código para trocar a senha`,
    paragraphs: [
      `Use este código para escolher uma nova senha. Ele vale por ${minutes} minutos, uma só vez.`,
    ],
    code,
    footnote: 'Se não foi você que pediu, ignore este e-mail: sua senha continua a mesma.',
  }),
  invitation: (brand, company, url) => ({
    subject: `${brand}: escolha sua senha`,
    paragraphs: [`Você tem acesso ao atendimento de ${company}. Escolha sua senha para entrar.`],
    link: { label: 'Escolher minha senha', url },
    footnote: 'O link vale por 7 dias, uma só vez.',
  }),
  channelDown: (company, channel, url) => ({
    subject: `O canal ${channel} está fora do ar`,
    paragraphs: [
      `O canal ${channel}, de ${company}, está sem conexão há alguns minutos. As respostas ficam guardadas e saem quando ele voltar.`,
    ],
    link: { label: 'Ver o que fazer', url },
  }),
};

const en: Letters = {
  test: (brand) => ({
    subject: `${brand}: email works`,
    paragraphs: ['Recovery codes, invitations and channel alerts will go through this server.'],
  }),
  recovery: (brand, code, minutes) => ({
    subject: `${brand}: your code for a new password`,
    paragraphs: [
      `Use this code to choose a new password. It works once, within ${minutes} minutes.`,
    ],
    code,
    footnote: 'If you did not ask for it, ignore this email: your password stays as it is.',
  }),
  invitation: (brand, company, url) => ({
    subject: `${brand}: choose your password`,
    paragraphs: [`You have access to the desk of ${company}. Choose your password to log in.`],
    link: { label: 'Choose my password', url },
    footnote: 'The link works once, within 7 days.',
  }),
  channelDown: (company, channel, url) => ({
    subject: `The channel ${channel} is down`,
    paragraphs: [
      `The channel ${channel} of ${company} has had no connection for some minutes. Replies are kept, and go when it is back.`,
    ],
    link: { label: 'See what to do', url },
  }),
};

const es: Letters = {
  test: (brand) => ({
    subject: `${brand}: el correo funciona`,
    paragraphs: [
      'Los códigos de recuperación, las invitaciones y los avisos de canales saldrán por este servidor.',
    ],
  }),
  recovery: (brand, code, minutes) => ({
    subject: `${brand}: tu código para cambiar la contraseña`,
    paragraphs: [
      `Usa este código para elegir una nueva contraseña. Vale por ${minutes} minutos, una sola vez.`,
    ],
    code,
    footnote: 'Si no lo pediste, ignora este correo: tu contraseña sigue igual.',
  }),
  invitation: (brand, company, url) => ({
    subject: `${brand}: elige tu contraseña`,
    paragraphs: [`Tienes acceso a la atención de ${company}. Elige tu contraseña para entrar.`],
    link: { label: 'Elegir mi contraseña', url },
    footnote: 'El enlace vale por 7 días, una sola vez.',
  }),
  channelDown: (company, channel, url) => ({
    subject: `El canal ${channel} está caído`,
    paragraphs: [
      `El canal ${channel}, de ${company}, lleva unos minutos sin conexión. Las respuestas se guardan y salen cuando vuelva.`,
    ],
    link: { label: 'Ver qué hacer', url },
  }),
};

export const lettersIn: Record<Language, Letters> = { pt, en, es };
