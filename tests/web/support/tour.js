/* A lesson that passes through every view of the play, solo and projector pages. At each it calls
 * `stop(name, page)`: the layout test checks the page there, and the screenshot script keeps it. */
import { answer, deal, dealIn, eventually, join, press, shows, solutions, valuesOf, visit } from "./pupil.js";

/* Invented pupils. The first is at the browser. */
const CLASS = `Maya Leo Amara Kai Sofía Noah 李明 Zara Mateo Priya Finn Yuki Omar Chloé Ben Aisha Lucas Ines Theo Nia
  Hugo Mei Sam Maximiliana-Josephine`.split(/\s+/);

const inView = (page, view) => page.locator(`[data-view=${view}]:visible, [data-scene=${view}]`).waitFor();
const submit = (bot, expr) => bot.must("submit", { round: bot.state.round, expr });

async function arrive({ server, host, play, screen, stop }) {
  await visit(play, server);
  await play.getByTestId("name-input").waitFor();
  await stop("join", play);
  await visit(screen, server, "/screen");
  await inView(screen, "lobby");
  await stop("screen-empty", screen);
  await host.must("save_roster", { title: "5B", pupils: CLASS.map((name) => ({ name })) });
  const bots = [];
  for (const name of CLASS.slice(1, 4)) bots.push(await server.player(name));
  await eventually(() => play.locator(".names :disabled").count(), 3);
  await stop("roster", play);
  await join(play, CLASS[0]);
  for (const name of CLASS.slice(4)) bots.push(await server.player(name));
  await eventually(() => screen.locator(".crowd li").count(), CLASS.length);
  await stop("lobby", play);
  await stop("screen-lobby", screen);
  return bots;
}

async function classMatch({ host, play, screen, stop, seconds = 600, playOn }, bots) {
  await host.must("configure", { auto_next: false, seconds });
  const cards = [2, 3, 6, 9];
  const [first, second, third] = solutions(cards);
  const round = await deal(host, cards, play);
  await Promise.all(bots.map((bot) => bot.waitForState({ round })));
  for (const [i, bot] of bots.slice(0, 14).entries()) await submit(bot, i < 8 ? first : i < 12 ? second : third);
  await answer(play, "9+6+3*2");
  await shows(play, "result", /❌/);
  await stop("wrong", play);
  await play.keyboard.press("Escape");
  await play.keyboard.type("(9+3)");
  await stop("round", play);
  await stop("screen-round", screen);
  await host.must("pause");
  await Promise.all([inView(play, "paused"), inView(screen, "paused")]);
  await stop("paused", play);
  await stop("screen-paused", screen);
  await host.must("resume");
  await answer(play, first);
  await shows(play, "result", /✅/);
  await answer(play, second);
  await shows(play, "result", /✅/);
  await stop("solved", play);
  await host.must("reveal");
  await Promise.all([play, screen].map((page) => page.locator(".wall").waitFor()));
  await stop("reveal", play);
  await stop("screen-wall", screen);
  await playOn?.(host, bots);
  await host.must("end");
  await Promise.all([inView(play, "over"), inView(screen, "over")]);
  await stop("over", play);
  await stop("screen-podium", screen);
}

async function teamMatch({ host, play, screen, stop }, bots) {
  await host.must("configure", { target: 100, teams: "auto", team_count: 8, goal: 2000, decoys: true });
  const round = await deal(host, [99, 66, 12, 10, 0, 1], play);
  for (const bot of bots.slice(0, 7)) await bot.waitForState({ round }).then(() => submit(bot, "99+1+0*(66+12+10)"));
  await answer(play, "(99+66)/12(10-0-1)");
  await shows(play, "result", /❌/);
  await stop("six-cards", play);
  await stop("screen-teams", screen);
  await host.must("end");
  await host.must("configure", { target: 24, teams: "off", goal: 0, decoys: false });
}

async function buzzer({ host, play, screen, stop }, bots) {
  await host.must("configure", { mode: "race", buzzer: true, claim_seconds: 60, finish_seconds: 300 });
  await deal(host, [1, 3, 4, 4], play);
  await play.getByTestId("btn-claim").waitFor();
  await stop("buzzer", play);
  await press(play, "claim");
  await play.getByTestId("last-step").waitFor();
  await play.keyboard.type("3*");
  await stop("buzzer-step", play);
  await play.keyboard.type("8");
  await play.getByTestId("btn-check").waitFor();
  await stop("buzzer-answer", play);
  await stop("screen-buzzer", screen);
  const round = await deal(host, [3, 3, 8, 8], play);
  await bots[0].must("claim", { round });
  await play.locator("[data-buzzer=taken]").waitFor();
  await stop("buzzer-taken", play);
  await host.must("end");
}

/** At each table, the first of the bots who sit there takes the card. */
async function takeCards(host, bots, limit = Infinity) {
  const { round } = host.state;
  await Promise.all(bots.map((bot) => bot.waitForState({ round }).then(() => bot.waitForLatest("you", { round }))));
  const tables = new Map(
    bots
      .filter((bot) => !bot.you.watching)
      .reverse()
      .map((bot) => [bot.state.table, bot]),
  );
  for (const bot of [...tables.values()].slice(0, limit)) await submit(bot, solutions(bot.state.cards)[0]);
}

async function knockout({ host, play, screen, stop }, bots) {
  await host.must("configure", { mode: "tables", buzzer: false, knockout: true, rounds: 1, stage_rounds: 1 });
  await host.must("start");
  await host.waitForState({ phase: "round", stage: "qualifying" });
  await takeCards(host, bots, 3);
  await eventually(() => screen.locator(".tile.won").count(), 3);
  await stop("table", play);
  await stop("screen-tables", screen);
  const seen = new Set();
  while (host.state.phase !== "over") {
    if (host.state.stage === "final") await inView(screen, "round").then(() => stop("screen-one-table", screen));
    if (host.state.phase === "round") await takeCards(host, bots);
    await host.must("reveal");
    const { round, stage } = await host.waitForState(({ phase }) => phase !== "round");
    if (!seen.has(stage)) {
      seen.add(stage);
      await stop(`screen-${stage}`, screen);
      if (stage === "final") await inView(play, "watching").then(() => play.locator(".bracket").waitFor());
      if (stage !== "semifinal") await stop(stage === "final" ? "watching" : "table-reveal", play);
    }
    await host.must("next");
    await host.waitForState((state) => state.round > round || state.phase === "over");
  }
  await Promise.all([inView(play, "over"), inView(screen, "champion")]);
  await stop("champion", play);
  await stop("screen-champion", screen);
}

/** The editions that ask most of the room on a screen. */
async function editions({ host, play, screen, stop }, bots) {
  await host.must("configure", { mode: "everyone", knockout: false, rounds: 10 });
  for (const [edition, faces, target, keys] of [
    ["multiply_divide", "12 12 1", 144, "12/12"],
    ["fractions", "-11/12 3/4 1/2 12", 24, "3/4/1/2"],
    ["powers", "2 3 4 5", 24, "sqrt(4+5)*2"],
  ]) {
    await host.must("configure", { decoys: edition === "fractions" });
    await dealIn(host, edition, faces, target, play);
    await play.keyboard.type(keys);
    await stop(edition, play);
    await host.must("end");
  }
  const round = await dealIn(host, "countdown", "3 6 25 50 75 100", 952, play);
  for (const bot of bots.slice(0, 15)) await bot.waitForState({ round }).then(() => submit(bot, "(3+6)*100+50"));
  await answer(play, "(3+6)*100+50");
  await shows(play, "result", /🎯/);
  await stop("countdown", play);
  await stop("screen-countdown", screen);
  await host.must("reveal");
  await screen.locator(".wall").waitFor();
  await stop("screen-countdown-wall", screen);
  await host.must("end");
  await inView(screen, "over");
  await stop("screen-level", screen);

  await host.must("configure", { mode: "race", buzzer: true });
  await dealIn(host, "powers", "2 3 4 5", 24, play);
  await press(play, "claim");
  await play.getByTestId("last-step").waitFor();
  await stop("powers-step", play);
  await play.keyboard.type("25-1");
  await play.getByTestId("btn-check").waitFor();
  await stop("powers-answer", play);
  await host.must("end");

  await host.must("configure", { mode: "tables", buzzer: false, edition: "countdown" });
  await host.must("start");
  await inView(screen, "tables");
  await stop("screen-countdown-tables", screen);
  await host.must("reveal");
  await screen.locator(".news .sign").first().waitFor();
  await stop("screen-countdown-answers", screen);
  await host.must("end");
}

async function alone({ server, host, play, stop }) {
  await host.must("remove", {
    player: host.messages.flatMap(({ rows = [] }) => rows).find(({ name }) => name === CLASS[0]).player,
  });
  await play.locator("#shut").waitFor();
  await stop("removed", play);
  await visit(play, server, "/solo?cards=3,3,8,8");
  await eventually(() => valuesOf(play), [3, 3, 8, 8]);
  await press(play, "hint");
  await shows(play, "#note", /💡/);
  await stop("solo", play);
  await press(play, "merge", "card-2", "div", "card-0");
  await stop("solo-merge", play);
  await visit(play, server, "/solo?edition=powers");
  await shows(play, "rules", /24/);
  await stop("solo-powers", play);
  await press(play, "path");
  await stop("solo-path", play);
}

/**
 * @param lesson `{server, play, screen, stop}`, with a new server and two new pages. `seconds`
 *   times the first round, `playOn` adds rounds to its match, and `brief` ends the tour there.
 */
export async function tour(lesson) {
  lesson = { ...lesson, host: await lesson.server.host() };
  const bots = await arrive(lesson);
  await classMatch(lesson, bots);
  if (!lesson.brief) for (const part of [teamMatch, buzzer, knockout, editions, alone]) await part(lesson, bots);
}
