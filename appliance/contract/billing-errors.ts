export const billingErrors = {
  ERR_NO_INVOICE_FOUND: [404, 'Invoice not found'],
  ERR_INVOICE_PAID: [409, 'This invoice is already paid'],
  ERR_NOTHING_TO_INVOICE: [409, 'The company needs a plan with a price, and a due date'],
  ERR_NO_GATEWAY: [409, 'The platform has not set up Pix payments'],
  ERR_GATEWAY_SECRET_NEEDED: [400, 'The gateway needs this credential'],
  ERR_DOCUMENT_NEEDED: [400, "The gateway needs the payer's CPF or CNPJ"],
  ERR_INVALID_PIX_KEY: [
    400,
    'A Pix key is a CPF, a CNPJ, an email, a phone that starts with +55, or a random key',
  ],
  ERR_INVALID_CERTIFICATE: [
    400,
    'The file is not a .p12 certificate that opens without a password',
  ],
  ERR_PAYMENT_WEBHOOK_REFUSED: [401, "The notice's address or signature is wrong"],
  ERR_REMINDER_CHANNEL: [400, 'Reminders need a WhatsApp channel'],
  ERR_REMINDER_TEMPLATE: [400, 'Reminders on an official channel need an approved template'],
} as const;
