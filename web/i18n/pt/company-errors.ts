export const companyErrors = {
  ERR_NO_PERMISSION_PREMIUM: {
    description: 'Este recurso é exclusivo da versão Premium',
    detail: 'Fale com o suporte para mudar de plano.',
  },
  ERR_NO_PERMISSION_RESELLER: {
    description: 'Este recurso precisa de um token de revenda',
    detail: 'Peça o token a um revendedor autorizado.',
  },
  ERR_RESELLER_TOKEN_INVALID: {
    description: 'Token incorreto ou revogado',
    detail: 'Confira com o seu revendedor.',
  },
  ERR_NO_RESELLER_TOKEN_FOUND: {
    description: 'Token não encontrado',
    detail: 'Ele pode já ter sido revogado.',
  },
  ERR_NO_PLAN_FOUND: { description: 'Plano não encontrado', detail: 'Ele pode ter sido excluído.' },
  ERR_PLAN_IN_USE: {
    description: 'Há empresas neste plano',
    detail: 'Mude o plano delas antes de excluí-lo.',
  },
  ERR_MAIN_TENANT_UNLIMITED: {
    description: 'A empresa principal não tem limites',
    detail: 'Ela fica sem plano, sem vencimento e com todos os recursos.',
  },
  ERR_CANNOT_ENTER_COMPANY: {
    description: 'Não é possível entrar nesta empresa',
    detail: 'Só dá para entrar em outra empresa que esteja ativa.',
  },
  ERR_NOT_AS_SUPPORT: {
    description: 'O suporte não altera o perfil do administrador',
    detail: 'Só a própria pessoa pode fazer isso.',
  },
};
