import { expect, type Locator, type Page } from '@playwright/test';
import type { Winnow } from './winnow.ts';

type Scope = Locator | Page;

export const button = (scope: Scope, name: string) => scope.getByRole('button', { name, exact: true });
export const field = (scope: Scope, name: string) => scope.getByRole('textbox', { name, exact: true });
export const group = (scope: Scope, name: string) => scope.getByRole('group', { name, exact: true });

/** The row that has a cell with exactly this text. */
export function row(scope: Scope, text: string) {
  return scope.getByRole('gridcell', { name: text, exact: true }).locator('..');
}

export async function choose(scope: Locator, label: string, option: string) {
  await scope.getByRole('combobox', { name: label }).click();
  await scope.page().getByRole('option', { name: option, exact: true }).click();
}

export async function addSite(winnow: Winnow, name: string, timeZone = 'UTC') {
  await button(winnow.page, 'Add site').click();
  const dialog = winnow.dialog('Add Site');
  await field(dialog, 'Name').fill(name);
  await dialog.getByRole('combobox', { name: 'Time zone' }).fill(timeZone.slice(0, -1));
  await winnow.page.getByRole('option', { name: timeZone, exact: true }).click();
  await button(dialog, 'OK').click();
  await expect(dialog).toBeHidden();
}

export async function openImport(winnow: Winnow, ...paths: string[]) {
  await winnow.clickMenu('Web server log import');
  const dialog = winnow.dialog('Import Web Server Logs');
  if (paths.length > 0) {
    await winnow.answerFileDialogs(...paths);
    await button(dialog, 'Add files').click();
  }
  return dialog;
}

/** Checks the figure that follows each label in a result. */
export async function expectCounts(scope: Scope, counts: Record<string, number>) {
  for (const [label, count] of Object.entries(counts)) {
    await expect(group(scope, label).getByText(count.toLocaleString('en-US'), { exact: true }).first()).toBeVisible();
  }
}
