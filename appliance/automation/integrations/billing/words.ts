import type { Language } from '../../../contract/tenants.ts';

const pt = {
  locale: 'pt-BR',
  askDocument:
    'Para localizar seu cadastro, digite o CPF ou CNPJ do titular. Se preferir falar com alguém, escreva "atendente".',
  invalidDocument: 'Esse CPF ou CNPJ não parece válido. Confira e digite de novo.',
  unknownDocument: 'Não encontrei um cadastro com esse documento. Confira e digite de novo.',
  askContract: 'Sobre qual contrato você quer falar?',
  contract: (label: string, id: string) => (label ? `${id} - ${label}` : `Contrato ${id}`),
  askService: 'Como posso ajudar?',
  askMore: 'Posso ajudar em algo mais?',
  notUnderstood: 'Não entendi. Escolha uma das opções:',
  invoice: 'Segunda via',
  unlock: 'Liberar acesso',
  person: 'Falar com atendente',
  finish: 'Encerrar',
  personWords: ['atendente', 'humano'],
  askInvoice: 'Qual fatura você quer?',
  noInvoices: 'Não há faturas em aberto. Está tudo em dia!',
  due: (amount: string, day: string) => `Fatura de ${amount}, com vencimento em ${day}.`,
  line: 'Linha digitável do boleto:',
  pix: 'Pix copia e cola:',
  fileName: 'fatura',
  noPayment: 'Não consegui gerar o pagamento dessa fatura.',
  unlocked:
    'Pronto, seu acesso foi liberado em confiança. Se a conexão não voltar em alguns minutos, reinicie o roteador. Pague a fatura em aberto para evitar um novo bloqueio.',
  notBlocked: 'Este contrato não está bloqueado por falta de pagamento.',
  unlockRefused:
    'Não foi possível liberar este contrato em confiança. A liberação pode já ter sido usada.',
  unlockUnknown: 'Não consegui confirmar a liberação.',
  goodbye: 'Obrigado pelo contato!',
};

export type Words = typeof pt;

const en: Words = {
  locale: 'en-GB',
  askDocument:
    'To find your account, type the CPF or CNPJ of its holder. To talk to someone instead, write "agent".',
  invalidDocument: 'That CPF or CNPJ does not look valid. Please check it and type it again.',
  unknownDocument: 'I found no account with that document. Please check it and type it again.',
  askContract: 'Which contract is this about?',
  contract: (label, id) => (label ? `${id} - ${label}` : `Contract ${id}`),
  askService: 'How can I help?',
  askMore: 'Can I help with anything else?',
  notUnderstood: 'I did not understand. Please choose an option:',
  invoice: 'Invoice copy',
  unlock: 'Unlock my service',
  person: 'Talk to an agent',
  finish: 'Finish',
  personWords: ['agent', 'human'],
  askInvoice: 'Which invoice would you like?',
  noInvoices: 'You have no open invoices. All is paid!',
  due: (amount, day) => `Invoice of ${amount}, due on ${day}.`,
  line: 'The line of the bank slip:',
  pix: 'The Pix code, to copy and paste:',
  fileName: 'invoice',
  noPayment: 'I could not get a way to pay this invoice.',
  unlocked:
    'Done: your service is unlocked on trust. If it is not back in a few minutes, restart your router. Pay the open invoice to avoid another block.',
  notBlocked: 'This contract is not blocked for lack of payment.',
  unlockRefused:
    'This contract could not be unlocked on trust. The unlock may have been used already.',
  unlockUnknown: 'I could not confirm the unlock.',
  goodbye: 'Thank you for getting in touch!',
};

const es: Words = {
  locale: 'es-AR',
  askDocument:
    'Para encontrar tu cuenta, escribe el CPF o CNPJ del titular. Si prefieres hablar con alguien, escribe "agente".',
  invalidDocument: 'Ese CPF o CNPJ no parece válido. Revísalo y escríbelo de nuevo.',
  unknownDocument: 'No encontré una cuenta con ese documento. Revísalo y escríbelo de nuevo.',
  askContract: '¿De qué contrato se trata?',
  contract: (label, id) => (label ? `${id} - ${label}` : `Contrato ${id}`),
  askService: '¿Cómo puedo ayudarte?',
  askMore: '¿Puedo ayudarte en algo más?',
  notUnderstood: 'No entendí. Elige una de las opciones:',
  invoice: 'Copia de factura',
  unlock: 'Liberar acceso',
  person: 'Hablar con un agente',
  finish: 'Terminar',
  personWords: ['agente', 'humano'],
  askInvoice: '¿Qué factura quieres?',
  noInvoices: 'No hay facturas pendientes. ¡Todo está al día!',
  due: (amount, day) => `Factura de ${amount}, con vencimiento el ${day}.`,
  line: 'Línea del boleto:',
  pix: 'Código Pix, para copiar y pegar:',
  fileName: 'factura',
  noPayment: 'No pude generar el pago de esta factura.',
  unlocked:
    'Listo, tu acceso fue liberado en confianza. Si la conexión no vuelve en unos minutos, reinicia el router. Paga la factura pendiente para evitar otro bloqueo.',
  notBlocked: 'Este contrato no está bloqueado por falta de pago.',
  unlockRefused:
    'No se pudo liberar este contrato en confianza. Puede que la liberación ya se haya usado.',
  unlockUnknown: 'No pude confirmar la liberación.',
  goodbye: '¡Gracias por escribirnos!',
};

export const wordsIn: Record<Language, Words> = { pt, en, es };

export const amountOf = ({ locale }: Words, cents: number) =>
  new Intl.NumberFormat(locale, {
    style: 'currency',
    currency: 'BRL',
    currencyDisplay: 'narrowSymbol',
  })
    .format(cents / 100)
    .replace(/\s/, ' ');

export const dayOf = (date: string) => date.split('-').reverse().join('/');
