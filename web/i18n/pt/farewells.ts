export const farewells = {
  title: 'Despedidas',
  description: 'Ao resolver um atendimento, escolha uma destas no lugar da despedida do canal.',
  new: 'Nova despedida',
  edit: 'Editar despedida',
  type: 'Tipo',
  typePlaceholder: 'Ex.: Depois de uma venda',
  message: 'Mensagem',
  messagePlaceholder: 'Ex.: Obrigado pela compra! Conte com a gente.',
  audience: 'Quem usa',
  everyone: 'Todos',
  onlyMe: 'Só eu',
  showForAll: 'Disponível para toda a equipe',
  empty: {
    title: 'Nenhuma despedida ainda',
    description: 'Escreva uma para cada jeito de terminar uma conversa.',
  },
  delete: {
    title: 'Excluir a despedida {{name}}?',
    description: 'As que já foram enviadas continuam nas conversas.',
  },
};
