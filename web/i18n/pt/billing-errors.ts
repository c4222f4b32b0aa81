export const billingErrors = {
  ERR_NO_INVOICE_FOUND: {
    description: 'Fatura não encontrada',
    detail: 'Ela pode ter sido excluída. Recarregue a página.',
  },
  ERR_INVOICE_PAID: {
    description: 'Esta fatura já está paga',
    detail: 'Não é preciso pagar de novo.',
  },
  ERR_NOTHING_TO_INVOICE: {
    description: 'Não há o que cobrar',
    detail: 'A empresa precisa de um plano com preço e de um vencimento.',
  },
  ERR_NO_GATEWAY: {
    description: 'O pagamento por Pix não está ativo',
    detail: 'Fale com quem fornece o Balcão.',
  },
  ERR_GATEWAY_SECRET_NEEDED: {
    description: 'O gateway precisa desta credencial',
    detail: 'Copie do painel do gateway.',
  },
  ERR_DOCUMENT_NEEDED: {
    description: 'Informe o CPF ou CNPJ de quem paga',
    detail: 'O banco exige para gerar o Pix.',
  },
  ERR_INVALID_PIX_KEY: {
    description: 'Use CPF, CNPJ, e-mail, telefone com +55 ou chave aleatória',
    detail: 'Copie a chave do app do seu banco.',
  },
  ERR_INVALID_CERTIFICATE: {
    description: 'O arquivo não é um certificado .p12 sem senha',
    detail: 'Envie o arquivo como a Efí o gerou.',
  },
  ERR_PAYMENT_WEBHOOK_REFUSED: {
    description: 'Aviso de pagamento recusado',
    detail: 'Confira o endereço e o segredo do webhook.',
  },
  ERR_REMINDER_CHANNEL: {
    description: 'Os lembretes precisam de um canal de WhatsApp',
    detail: 'Escolha outro canal.',
  },
  ERR_REMINDER_TEMPLATE: {
    description: 'Escolha um modelo aprovado',
    detail: 'A API oficial só inicia conversas com modelos.',
  },
};
