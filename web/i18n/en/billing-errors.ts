import type { billingErrors as pt } from '../pt/billing-errors.ts';

export const billingErrors: typeof pt = {
  ERR_NO_INVOICE_FOUND: {
    description: 'Invoice not found',
    detail: 'It may have been deleted. Reload the page.',
  },
  ERR_INVOICE_PAID: {
    description: 'This invoice is already paid',
    detail: 'There is no need to pay again.',
  },
  ERR_NOTHING_TO_INVOICE: {
    description: 'There is nothing to charge for',
    detail: 'The company needs a plan with a price, and a due date.',
  },
  ERR_NO_GATEWAY: {
    description: 'Pix payments are not set up',
    detail: 'Contact whoever provides Balcão.',
  },
  ERR_GATEWAY_SECRET_NEEDED: {
    description: 'The gateway needs this credential',
    detail: "Copy it from the gateway's panel.",
  },
  ERR_DOCUMENT_NEEDED: {
    description: "Enter the payer's CPF or CNPJ",
    detail: 'The bank needs it to make the code.',
  },
  ERR_INVALID_PIX_KEY: {
    description: 'Use a CPF, CNPJ, email, phone with +55 or random key',
    detail: "Copy the key from your bank's app.",
  },
  ERR_INVALID_CERTIFICATE: {
    description: 'The file is not a .p12 certificate without a password',
    detail: 'Upload the file as Efí made it.',
  },
  ERR_PAYMENT_WEBHOOK_REFUSED: {
    description: 'Payment notice refused',
    detail: "Check the webhook's address and secret.",
  },
  ERR_REMINDER_CHANNEL: {
    description: 'Reminders need a WhatsApp channel',
    detail: 'Choose another channel.',
  },
  ERR_REMINDER_TEMPLATE: {
    description: 'Choose an approved template',
    detail: 'The official API starts chats only with templates.',
  },
};
