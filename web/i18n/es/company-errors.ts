import type { companyErrors as pt } from '../pt/company-errors.ts';

export const companyErrors: typeof pt = {
  ERR_NO_PERMISSION_PREMIUM: {
    description: 'Esta función es exclusiva de la versión Premium',
    detail: 'Habla con soporte para cambiar de plan.',
  },
  ERR_NO_PERMISSION_RESELLER: {
    description: 'Esta función necesita un token de reventa',
    detail: 'Pídeselo a un revendedor autorizado.',
  },
  ERR_RESELLER_TOKEN_INVALID: {
    description: 'Token incorrecto o revocado',
    detail: 'Compruébalo con tu revendedor.',
  },
  ERR_NO_RESELLER_TOKEN_FOUND: {
    description: 'Token no encontrado',
    detail: 'Puede que ya esté revocado.',
  },
  ERR_NO_PLAN_FOUND: { description: 'Plan no encontrado', detail: 'Puede que se haya eliminado.' },
  ERR_PLAN_IN_USE: {
    description: 'Hay empresas en este plan',
    detail: 'Cámbialas de plan antes de eliminarlo.',
  },
  ERR_MAIN_TENANT_UNLIMITED: {
    description: 'La empresa principal no tiene límites',
    detail: 'No tiene plan ni vencimiento, y tiene todas las funciones.',
  },
  ERR_CANNOT_ENTER_COMPANY: {
    description: 'No se puede entrar en esta empresa',
    detail: 'Solo se puede entrar en otra empresa que esté activa.',
  },
  ERR_NOT_AS_SUPPORT: {
    description: 'Soporte no cambia el perfil del administrador',
    detail: 'Solo esa persona puede hacerlo.',
  },
};
