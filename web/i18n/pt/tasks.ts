export const tasks = {
  title: 'Tarefas',
  description: 'O que ficou para fazer, e até quando.',
  new: 'Nova tarefa',
  edit: 'Editar tarefa',
  task: 'Tarefa',
  namePlaceholder: 'Ex.: Retornar a ligação da Marta',
  details: 'Descrição',
  limitDate: 'Prazo',
  owner: 'Responsável',
  everyone: 'Todos os responsáveis',
  priority: 'Prioridade',
  priorities: {
    high: 'Alta',
    medium: 'Média',
    low: 'Baixa',
    none: 'Sem pressa',
  },
  views: {
    open: 'A fazer',
    delayed: 'Atrasadas',
    finished: 'Concluídas',
  },
  delayed: 'Atrasada',
  finish: 'Concluir {{name}}',
  saved: 'Tarefa salva.',
  finished: '“{{name}}” foi para as concluídas.',
  reopened: '“{{name}}” voltou para as tarefas a fazer.',
  empty: {
    open: {
      title: 'Nada a fazer',
      description: 'Crie uma tarefa para não esquecer o que ficou combinado.',
    },
    delayed: {
      title: 'Nada atrasado',
      description: 'As tarefas que passarem do prazo aparecem aqui.',
    },
    finished: {
      title: 'Nenhuma tarefa concluída',
      description: 'Marque uma tarefa como feita e ela vem para cá.',
    },
  },
  delete: {
    title: 'Excluir “{{name}}”?',
    description: 'Não é possível desfazer.',
    done: 'Tarefa excluída.',
  },
};
