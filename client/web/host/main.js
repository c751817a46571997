/* The teacher's console: signs in, and shows the view that the address names. */
import { byId, el, fill, refill } from "../shared/dom.js";
import { recall } from "../shared/storage.js";
import { loadWords, t } from "../shared/words.js";
import { topBar } from "./bar.js";
import { backupsView } from "./classes/backups.js";
import { classesView } from "./classes/classes.js";
import { button, heading, icon } from "./kit/controls.js";
import { clearToast, closeDialogs, withdrawUndo } from "./kit/dialog.js";
import { focusView, keepingFocus } from "./kit/focus.js";
import { lessonView } from "./lesson/lesson.js";
import { networkView } from "./network.js";
import { printView } from "./print/print.js";
import { downloadButton } from "./reports/download.js";
import { attemptsView } from "./reports/attempts.js";
import { matchesView, pupilsView } from "./reports/lists.js";
import { matchView } from "./reports/match.js";
import { parentsView } from "./reports/progress/parents.js";
import { progressView } from "./reports/progress/progress.js";
import { pupilView } from "./reports/pupil.js";
import { roomsView } from "./rooms.js";
import { live, onChange, setDiscreet, signIn } from "./session.js";
import { signInView } from "./sign-in.js";
import { troublesView } from "./troubles.js";

/** @import { View } from "./session.js" */

/**
 * The views by their place in the address, as in `#match/3`. Any other address is the lesson.
 * One that is `personal` is all names, so it stays shut while names are hidden.
 * @type {Map<string, { tab: string, personal?: boolean, open(...numbers: number[]): View }>}
 */
const ROUTES = new Map(
  Object.entries({
    classes: { tab: "classes", open: classesView, personal: true },
    backups: { tab: "classes", open: backupsView },
    reports: { tab: "reports", open: matchesView },
    pupils: { tab: "reports", open: pupilsView, personal: true },
    progress: { tab: "reports", open: progressView, personal: true },
    parents: { tab: "reports", open: parentsView, personal: true },
    match: { tab: "reports", open: matchView },
    attempts: { tab: "reports", open: attemptsView, personal: true },
    pupil: { tab: "reports", open: (/** @type {number} */ pupil) => pupilView({ pupil }), personal: true },
    player: { tab: "reports", open: (/** @type {number} */ player) => pupilView({ player }), personal: true },
    print: { tab: "print", open: printView },
    rooms: { tab: "rooms", open: roomsView },
    network: { tab: "network", open: networkView },
  }),
);

/** Takes the key out of the address, before anyone can read it there. */
function takeKey() {
  const given = /^#key=(.*)/.exec(location.hash)?.[1];
  if (given === undefined) return null;
  history.replaceState(null, "", location.pathname + location.search);
  try {
    return decodeURIComponent(given);
  } catch {
    return given;
  }
}

/** @returns {View} */
function curtainView() {
  const show = button(t("host.discreet.show"), () => setDiscreet(false), { kind: "primary" });
  return { element: el("div", "panel empty", icon("hide"), heading(t("host.discreet.on")), el("p", "", t("host.discreet.curtain")), show) };
}

const givenKey = takeKey();
await Promise.all([loadWords("ui"), loadWords("host")]);

const bar = topBar();
const signInForm = signInView();
const troubles = troublesView();
// The lesson stays in the page behind the other views, so that its clock runs on.
const lesson = lessonView();
let view = lesson;
let shown = { place: "", discreet: live.discreet, match: live.state.match };

function drawWarnings() {
  const { warnings, disk_failing } = live.console;
  const texts = live.access === "in" ? warnings : [];
  refill(byId("warnings"), texts, () =>
    texts.map((text, i) =>
      // The disk's warning comes first. A download holds the results that the disk has not taken.
      el("p", `notice with-icon ${disk_failing ? "bad" : "warn"}`, icon("warning"), text, ...(disk_failing && i === 0 ? [downloadButton()] : [])),
    ),
  );
}

function drawView() {
  const [name, ...numbers] = location.hash.slice(1).split("/");
  const route = ROUTES.get(name);
  const moved = shown.place !== location.href;
  if (moved || (route?.personal && shown.discreet !== live.discreet)) {
    closeDialogs();
    view = !route ? lesson : route.personal && live.discreet ? curtainView() : route.open(...numbers.map(Number));
    fill(byId("view"), route && view.element);
  }
  byId("lesson").hidden = !!route;
  byId("view").hidden = !route;
  bar.update(route?.tab ?? "lesson");
  view.update?.();
  if (moved && shown.place) focusView();
  if (moved || shown.match !== live.state.match) withdrawUndo();
  if (live.discreet && !shown.discreet) clearToast();
  shown = { place: location.href, discreet: live.discreet, match: live.state.match };
}

function draw() {
  byId("signed-out").hidden = live.access !== "out";
  byId("bar").hidden = live.access !== "in";
  refill(byId("offline"), live.offline, () => [live.offline && t("host.offline")]);
  drawWarnings();
  troubles.update?.();
  if (live.access === "in") return drawView();
  closeDialogs();
  withdrawUndo();
  shown.place = "";
  byId("lesson").hidden = true;
  fill(byId("view"));
  signInForm.update?.();
}

fill(byId("bar"), ...bar.parts);
byId("warnings").after(troubles.element);
fill(byId("signed-out"), signInForm.element);
fill(byId("lesson"), lesson.element);
document.title = `${t("host.title")} · Race24`;
onChange(() => keepingFocus(draw));
addEventListener("hashchange", () => {
  const key = takeKey();
  if (key) signIn(key);
  else draw();
});
signIn(givenKey || recall("host.key"));
