/* What a teacher does at the console, and a class for it to watch. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { HOST_KEY, serverFor } from "../../e2e/support/index.js";
import { eventually, solutions, visit } from "./pupil.js";

/** The layout of a laptop in a quarter of its pixels, since tests paint without a GPU. */
export const THRIFTY = { deviceScaleFactor: 0.5 };

/** Opens the console as the server does, and waits until it is signed in. */
export async function openConsole(page, server, query = "") {
  await visit(page, server, `/host${query}#key=${HOST_KEY}`);
  await page.locator("#bar").waitFor();
  return page;
}

/**
 * The result gives a test a server, its console, and pupils who have joined. With `cards`, a round
 * is open. Each server has a port, and so a storage, of its own: one page serves them all, to save time.
 */
export function useClassrooms(device) {
  let sharedPage;
  async function laptop(t) {
    sharedPage ??= await device({ after() {} }, THRIFTY);
    t.after(() => assert.deepEqual(sharedPage.faults.splice(0), []));
    return sharedPage;
  }
  return async (t, { names = [], cards, args = [], locale } = {}) => {
    const server = await serverFor(t, { args: ["--no-auto-next", "--seconds", 600, ...args] });
    const [page, host] = await Promise.all([(locale ? device(t, { ...THRIFTY, locale }) : laptop(t)).then((opened) => openConsole(opened, server)), server.host()]);
    const pupils = [];
    for (const name of names) pupils.push(await server.player(name));
    if (cards) {
      await host.must("deal", { cards });
      await Promise.all(pupils.map((pupil) => pupil.waitForState({ phase: "round" })));
    }
    return { server, page, host, pupils };
  };
}

/** The open dialog, or else the page. It is looked for at each try, since a dialog may be on its way in or out. */
const front = (page) => page.locator("body, dialog[open]").last();

/** Clicks buttons and links by their names, in turn. */
export async function click(page, ...names) {
  for (const name of names) {
    const scope = front(page);
    const named = (role) => scope.getByRole(role, { name, exact: true });
    await named("button").or(named("link")).click();
  }
}

export const control = (page, label) => page.getByLabel(label, { exact: true }).filter({ visible: true });

/** Waits for the new view too, since the old one may have a control of the same name. */
export async function tab(page, name) {
  const link = `#bar a[href="#${name}"]`;
  await page.locator(link).click();
  await page.locator(`${link}[aria-current=page]`).waitFor();
}

export const tile = (page, name) => page.locator(".seat").filter({ has: page.getByText(name, { exact: true }) });

/** Waits until a pupil's tile matches. */
export const tileShows = (page, name, pattern) => eventually(() => tile(page, name).allTextContents().then(String), pattern);

export const noDialog = (page) => eventually(() => page.locator("dialog").count(), 0);

/** Opens a pupil's dialog, fills in fields by their labels, and presses a button. */
export async function treat(page, name, button, fields = {}) {
  await tile(page, name).click();
  for (const [label, value] of Object.entries(fields)) await control(page, label).fill(value);
  await click(page, button);
  await noDialog(page);
}

/** The visible cells of the tables within `selector`, row by row. */
export const rowsOf = (page, selector) =>
  page.locator(`${selector} tbody tr`).evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent.trim())));

/** Gives a file, by its path or as `{name, buffer}`, to the button that asks for one. */
export async function chooseFile(page, button, file) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), click(page, button)]);
  await chooser.setFiles(typeof file === "string" ? file : { mimeType: "application/octet-stream", ...file });
}

/** Presses Download in the open dialog, and resolves to the file's text. */
export async function download(page) {
  const [file] = await Promise.all([page.waitForEvent("download"), click(page, "Download")]);
  return readFileSync(await file.path(), "utf8");
}

export const submit = (player, expr) => player.request("submit", { round: player.state.round, expr });

/** Waits for the round after `before`, and solves it. */
export async function solve(player, before = 0) {
  const { cards, target } = await player.waitForState(({ phase, round }) => phase === "round" && round > before);
  return submit(player, solutions(cards, target)[0]);
}
