import { join } from 'node:path';
import { promisify } from 'node:util';
import sqlite3 from 'sqlite3';

export const heading = (page, name) => page.getByRole('heading', { level: 1, name });
export const button = (scope, name) => scope.getByRole('button', { name, exact: true });
export const field = (scope, label) => scope.getByLabel(label, { exact: true });
export const card = (page, name) => page.getByRole('article', { name });
export const fact = (scope, term) => scope.locator(`dt:text-is("${term}") + dd`);
export const navigation = (page) => page.getByRole('navigation').getByRole('link');

export async function fillIn(scope, values) {
  for (const [label, value] of Object.entries(values)) await field(scope, label).fill(value);
}

/** Opens the form for a new channel whose type's name starts like this. */
export async function startChannel(page, type) {
  await page.goto('/#/sessoes');
  await button(page, 'Novo canal').click();
  await page.getByRole('button', { name: new RegExp(`^${type}`) }).click();
}

/** Picks from a `Select` or `MultiSelect`. */
export async function pick(page, label, option) {
  await page.getByRole('combobox', { name: label, exact: true }).click();
  await page.getByRole('option', { name: option }).click();
}

/** Chooses from the menu of the record with this name. */
export async function act(page, name, action) {
  await button(page, `Ações de ${name}`).click();
  await page.getByRole('menuitem', { name: action }).click();
}

/** Presses the open dialog's button, and waits for the dialog to close. */
export async function finish(page, name) {
  const pressed = button(page.getByRole('dialog'), name);
  await pressed.click();
  await pressed.waitFor({ state: 'detached' });
}

export async function writeToDatabase(server, statement, ...values) {
  const db = new sqlite3.Database(join(server.env.BALCAO_HOME, 'balcao.sqlite'));
  db.configure('busyTimeout', 10_000);
  await promisify(db.run.bind(db))(statement, values);
  await promisify(db.close.bind(db))();
}

/** Behind the server's back, so that no event tells the browser. */
export const setDueDate = (server, company, day) =>
  writeToDatabase(server, 'update tenants set due_date = ? where id = ?', day, company.id);
