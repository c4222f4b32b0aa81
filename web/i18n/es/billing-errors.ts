import type { billingErrors as pt } from '../pt/billing-errors.ts';

export const billingErrors: typeof pt = {
  ERR_NO_INVOICE_FOUND: {
    description: 'Factura no encontrada',
    detail: 'Puede haber sido eliminada. Recarga la página.',
  },
  ERR_INVOICE_PAID: {
    description: 'Esta factura ya está pagada',
    detail: 'No hace falta pagar de nuevo.',
  },
  ERR_NOTHING_TO_INVOICE: {
    description: 'No hay nada que cobrar',
    detail: 'La empresa necesita un plan con precio y un vencimiento.',
  },
  ERR_NO_GATEWAY: {
    description: 'El pago por Pix no está activo',
    detail: 'Habla con quien provee Balcão.',
  },
  ERR_GATEWAY_SECRET_NEEDED: {
    description: 'La pasarela necesita esta credencial',
    detail: 'Cópiala del panel de la pasarela.',
  },
  ERR_DOCUMENT_NEEDED: {
    description: 'Indica el CPF o CNPJ de quien paga',
    detail: 'El banco lo exige para generar el Pix.',
  },
  ERR_INVALID_PIX_KEY: {
    description: 'Usa CPF, CNPJ, correo, teléfono con +55 o clave aleatoria',
    detail: 'Copia la clave de la app de tu banco.',
  },
  ERR_INVALID_CERTIFICATE: {
    description: 'El archivo no es un certificado .p12 sin contraseña',
    detail: 'Sube el archivo tal como lo generó Efí.',
  },
  ERR_PAYMENT_WEBHOOK_REFUSED: {
    description: 'Aviso de pago rechazado',
    detail: 'Revisa la dirección y el secreto del webhook.',
  },
  ERR_REMINDER_CHANNEL: {
    description: 'Los recordatorios necesitan un canal de WhatsApp',
    detail: 'Elige otro canal.',
  },
  ERR_REMINDER_TEMPLATE: {
    description: 'Elige una plantilla aprobada',
    detail: 'La API oficial solo inicia conversaciones con plantillas.',
  },
};
