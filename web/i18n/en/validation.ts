import type { validation as pt } from '../pt/validation.ts';

export const validation: typeof pt = {
  required: 'Fill in this field',
  invalid: 'This value is not valid',
  email: 'Enter an email such as name@company.com',
  min: {
    string_one: 'Use at least {{count}} character',
    string_other: 'Use at least {{count}} characters',
    array: 'Choose at least {{count}}',
    number: 'The minimum is {{count, number}}',
  },
  max: {
    string: 'Use at most {{count, number}} characters',
    array: 'Choose at most {{count}}',
    number: 'The maximum is {{count, number}}',
  },
  rules: {
    password: 'Include an uppercase letter, a lowercase letter and a number',
    timeZone: 'Choose a time zone from the list',
    origin: "Enter a site's address, such as www.example.com",
    telegramToken: 'Paste the token that BotFather sent, such as 123456:ABC-DEF',
    proxy: 'Type an address such as http://host:3128 or socks5://host:1080',
    time: 'Type a time such as 08:30',
    dayAndMonth: 'Type a day and month, such as 25/12',
    future: 'Choose a date and time in the future',
    color: 'Enter a colour such as #0f766e',
    cursor: 'The list has changed; load it again',
    emptyMessage: 'Write a message or attach a file',
    emptyChange: 'Choose a queue or an agent',
    server: 'Enter the server address, such as https://api.example.com',
    link: 'Enter a link that starts with https://',
    credential: 'It must be one line, without accents. Copy it again.',
    cards: 'Every card needs a link, or else the same number of buttons',
  },
  tooLong: 'The text is too long for this channel',
};
