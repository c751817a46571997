/* Walks through every view of the console, in any language, with an invented class. */
import { eventually, solutions, visit } from "./pupil.js";
import { noDialog, openConsole, submit, tab, tile } from "./teacher.js";

const NAMES = `Amara Ben Carlos Chloé Daniel Elif Emma Farah Finn Grace Hana Isaac Jamal Kai Leo Lucía
  Maya Mei Noah Olivia Omar Priya Rosa Sam Sofia Tariq Yusuf Zoë`.split(/\s+/);
const ABSENT = 2;

/** Each hand with the share of the class that solves it, and some slips. */
const HANDS = [
  [[1, 2, 3, 4], 0.95, ["1+2+3*4"]],
  [[2, 4, 6, 8], 0.8, ["8+6+4+2", "6*4"]],
  [[3, 4, 5, 9], 0.65, ["9-5+4*3", "9+5+4+3"]],
  [[1, 5, 7, 9], 0.35, ["9-5*7-1", "9+7+5+1"]],
  [[2, 3, 5, 7], 0.55, ["7*3+5+2", "7*3+3", "5-2+7+3"]],
];

async function playRound(host, players, [cards, share, slips], shift, think) {
  const before = host.state.round;
  await host.must("deal", { cards });
  await Promise.all([host, ...players].map((client) => client.waitForState(({ round }) => round > before)));
  const answers = solutions(cards);
  await Promise.all(
    players.map(async (player, i) => {
      const solves = ((i * 7 + shift) % players.length) / players.length < share;
      await think?.((i * 11 + shift * 5) % players.length, share);
      for (let n = solves ? Number(i % 4 === 0) : [3, 1, 0][i % 3]; n > 0; n--) await submit(player, slips[(i + n) % slips.length]);
      if (i % 9 === 4) await player.request("hint", { round: player.state.round });
      if (solves) await submit(player, answers[(i % 3) % answers.length]);
    }),
  );
}

async function tourClasses(page, stop) {
  await tab(page, "classes");
  await stop("classes-empty");
  await page.locator(".page-head button").click();
  const rows = NAMES.map((name, i) => `${name},${1001 + i},${["Red", "Blue", "Green"][i % 3]}`);
  await page.locator("dialog textarea").fill(["Name,ID,Group", ...rows, ",1099,Red"].join("\n"));
  await stop("import");
  await page.locator("dialog .primary").click();
  await page.locator("dialog.wide input[type=text]").first().fill("Class 5B");
  await stop("import-preview");
  await page.locator("dialog.wide .primary").click();
  await noDialog(page);
  await page.locator("#toast button").click();
}

async function tourMatch(page, host, players, stop, think) {
  await tab(page, "lesson");
  await tile(page, NAMES[0]).waitFor();
  await stop("lobby");
  await page.locator("[data-preset=knockout] .quiet").click();
  await stop("settings");
  await page.keyboard.press("Escape");
  await host.must("configure", { auto_next: false, seconds: 90 });
  for (const [i, hand] of HANDS.entries()) await playRound(host, players, hand, i, think);
  players.pop().close();
  await page.locator(".seat[data-status=offline]").waitFor();
  await stop("round");
  await tile(page, NAMES[3]).click();
  await stop("seat");
  await page.keyboard.press("Escape");
  await host.must("reveal");
  await page.locator("#bar [aria-pressed]").last().click();
  await page.locator(".seat:disabled").first().waitFor();
  await stop("reveal-hidden");
  await page.locator("#bar [aria-pressed]").last().click();
  await host.must("end");
  await page.locator(".result a").waitFor();
  await stop("over");
}

async function tourReports(page, host, players, stop) {
  await page.locator(".result a").click();
  await page.locator(".advice").waitFor();
  await stop("match");
  await page.locator(".page-head a").click();
  await page.locator(".report select").last().selectOption({ label: NAMES[4] });
  await eventually(async () => new Set(await page.locator(".report td:nth-child(4)").allTextContents()), new Set([NAMES[4]]));
  await stop("attempts");
  for (const hands of [HANDS.slice(2), HANDS.slice(0, 3)]) {
    for (const [i, hand] of hands.entries()) await playRound(host, players.slice(0, 8), hand, i * 3);
    await host.must("end");
  }
  await tab(page, "reports");
  await page.locator(".tabs").waitFor();
  await stop("matches");
  await page.locator(".tabs a").last().click();
  await page.getByRole("link", { name: NAMES[4] }).click();
  await page.locator(".advice").waitFor();
  await stop("pupil");
}

/** Each of these is left without a change. */
async function tourMending(page, stop) {
  const leave = async () => {
    await page.keyboard.press("Escape");
    await page.locator("dialog.wide").waitFor({ state: "detached" });
  };
  await page.locator(".page-head button:not(.danger)").last().click();
  await page.locator("dialog select").waitFor();
  await stop("merge");
  await leave();
  await tab(page, "classes");
  await page.locator("#view .lines button").last().click();
  await page.locator(".losses").waitFor();
  await stop("erase");
  await leave();
  await page.locator("#view .lines button").first().click();
  await page.locator("dialog textarea").fill([...NAMES.slice(3), "Amarah", "Carlos", "Sam"].join("\n"));
  await page.locator("dialog .primary").click();
  await page.locator(".changes").waitFor();
  await stop("changes");
  await leave();
  await leave();
}

async function tourKnockout(page, host, players, stop) {
  await tab(page, "lesson");
  await host.must("configure", { mode: "tables", knockout: true, rounds: 1, stage_rounds: 1, difficulty: "easy" });
  for (const step of ["start", "next"]) {
    const before = host.state.round;
    await host.must(step);
    await Promise.all(players.map((player) => player.waitForState(({ round }) => round > before)));
    const firsts = players.filter(({ state, welcome }) => state.seated?.[0].player === welcome.player);
    for (const player of firsts.slice(step === "start" ? 2 : 0)) await submit(player, solutions(player.state.cards)[0]);
    await page.locator(step === "start" ? ".tile.won" : ".bracket").first().waitFor();
    await stop(step === "start" ? "tables" : "bracket");
  }
}

/**
 * Calls `stop` with the name of each view, while `page` shows it. In the first match, each pupil
 * waits for `think(place, share)`: their place in the order of answering, and the share who solve.
 */
export async function tourConsole({ server, page, stop, think }) {
  await visit(page, server, "/host");
  await page.locator(".sign-in").waitFor();
  await stop("sign-in");
  await openConsole(page, server);
  await stop("empty");
  await tourClasses(page, stop);

  const host = await server.host();
  const players = await Promise.all(NAMES.slice(0, -ABSENT).map((name) => server.player(name)));
  await stop("classes");
  await tourMatch(page, host, players, stop, think);
  await tourReports(page, host, players, stop);
  await tourMending(page, stop);
  await tourKnockout(page, host, players, stop);

  await tab(page, "print");
  await page.locator(".press input").fill("8");
  await page.keyboard.press("Tab");
  await eventually(() => page.locator(".cut-out").count(), 8);
  await stop("print");
  await host.must("open_room", { title: "Library" });
  await tab(page, "rooms");
  await eventually(() => page.locator("#view li").count(), 2);
  await stop("rooms");
  await tab(page, "network");
  await page.locator(".verdict").waitFor();
  await stop("network");
}
