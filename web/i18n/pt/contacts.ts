export const contacts = {
  filter: {
    search: 'Busca',
    searchHint: 'Nome, telefone, e-mail ou CPF',
    any: 'Qualquer',
    tags: 'Etiquetas',
    lanes: 'Etapas do CRM',
    wallets: 'Carteiras',
    noWallet: 'Sem carteira',
    states: 'Estados (pelo DDD)',
    extraName: 'Campo adicional',
    extraValue: '{{name}} igual a',
    anyValue: 'Qualquer valor',
  },
};
