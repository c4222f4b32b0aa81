import type { tasks as pt } from '../pt/tasks.ts';

export const tasks: typeof pt = {
  title: 'Tasks',
  description: 'What is left to do, and by when.',
  new: 'New task',
  edit: 'Edit task',
  task: 'Task',
  namePlaceholder: 'For example, Call Marta back',
  details: 'Description',
  limitDate: 'Due date',
  owner: 'Owner',
  everyone: 'All owners',
  priority: 'Priority',
  priorities: {
    high: 'High',
    medium: 'Medium',
    low: 'Low',
    none: 'No rush',
  },
  views: {
    open: 'To do',
    delayed: 'Delayed',
    finished: 'Finished',
  },
  delayed: 'Delayed',
  finish: 'Finish {{name}}',
  saved: 'Task saved.',
  finished: '“{{name}}” moved to the finished tasks.',
  reopened: '“{{name}}” is back among the tasks to do.',
  empty: {
    open: {
      title: 'Nothing to do',
      description: 'Create a task so as not to forget what was agreed.',
    },
    delayed: {
      title: 'Nothing is delayed',
      description: 'Tasks that pass their due date appear here.',
    },
    finished: {
      title: 'No finished tasks',
      description: 'Tick a task as done and it comes here.',
    },
  },
  delete: {
    title: 'Delete “{{name}}”?',
    description: 'This cannot be undone.',
    done: 'Task deleted.',
  },
};
