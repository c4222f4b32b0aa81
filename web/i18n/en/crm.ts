import type { crm as pt } from '../pt/crm.ts';

export const crm: typeof pt = {
  title: 'CRM',
  board: 'Board',
  ownBoard: 'My board',
  readOnly: 'Read only',
  empty: {
    title: 'The board has no lanes yet',
    hint: 'Lanes are the columns that each deal goes through. Make your own, or start with the usual ones.',
    askAdmin: 'Ask an admin to create the lanes.',
    suggest: 'Use the suggested lanes',
  },
  suggested: { fresh: 'New', talking: 'In talks', offer: 'Offer', won: 'Won', lost: 'Lost' },
  lane: {
    new: 'New lane',
    edit: 'Edit lane',
    left: 'Move left',
    right: 'Move right',
    deleteTitle: 'Delete the lane {{name}}?',
    deleteText: 'Its contacts leave the board, and are kept.',
    count_zero: '0 contacts',
    count_one: '{{count, number}} contact',
    count_other: '{{count, number}} contacts',
    empty: 'Drag a card here, or use the +.',
    nothing: 'Nobody in this lane.',
  },
  card: { addTo: 'Add to {{name}}', add: 'Add', moveTo: 'Move to', remove: 'Take off the board' },
  drag: {
    handle: 'Move {{name}}',
    help: 'Space lifts and drops the card. Arrows move it or, when none is lifted, go from card to card. Escape cancels.',
    keys: 'Arrows move · Space drops · Esc cancels',
    lifted: 'You lifted {{name}}, in {{lane}}, position {{place}}.',
    over: '{{lane}}, position {{place}}.',
    dropped: '{{name}} is now in {{lane}}, position {{place}}.',
    cancelled: 'Move cancelled.',
  },
};
