/* The two choices that every reader has: their language, and being read to. */
import { el, svg } from "./dom.js";
import { recall, remember } from "./storage.js";
import { language, languageNames, t } from "./words.js";

const GLOBE = "M12 2a10 10 0 1 0 .01 0zM2 12h20M12 2c6 5 6 15 0 20C6 17 6 7 12 2";
const SPEECH = "M3 4h18v12H11l-5 5v-5H3zM7 8h10M7 12h6";

/** A globe that opens the device's own list. Each language is named in itself. */
export function languagePicker() {
  const [english, ...others] = Object.entries(languageNames()).map(([tag, name]) =>
    el("option", { value: tag, lang: tag, selected: tag === language() }, name),
  );
  const translated = el("optgroup", { label: t("ui.language.by_model") }, ...others);
  const list = el("select", { "aria-label": t("ui.language"), "data-testid": "language" }, english, translated);
  list.onchange = () => {
    const address = new URL(location.href);
    address.searchParams.set("language", list.value);
    location.replace(address.href);
  };
  return el("span", "option button quiet", svg("0 0 24 24", GLOBE), list);
}

/** A voice that is not the device's own would send what it says over the Internet. */
function localVoice() {
  const voices = speechSynthesis.getVoices().filter(({ localService, lang }) => localService && lang.split(/[-_]/)[0] === language());
  return voices.find(({ lang }) => lang === navigator.language) || voices.find((voice) => voice.default) || voices[0];
}

/** Turns reading aloud on and off. It shows only on a device that has a voice for the language. */
export function aloudButton() {
  const attributes = { class: "option quiet", "aria-label": t("ui.aloud"), "data-testid": "btn-aloud", hidden: true };
  const button = el("button", attributes, svg("0 0 24 24", SPEECH));
  if (!window.speechSynthesis) return button;
  let on = recall("aloud") === true;
  let loaded = false;

  function update() {
    const voice = localVoice();
    button.hidden = !voice;
    button.setAttribute("aria-pressed", `${on}`);
    loaded = loaded || (on && !!voice);
    if (loaded) import("./voice.js").then(({ readWith }) => readWith(on ? voice : undefined));
  }

  // An iPad stays silent until a page has spoken during a tap.
  function unlock() {
    if (!on || button.hidden) return;
    speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(""), { voice: localVoice() }));
    document.removeEventListener("click", unlock);
  }

  button.onclick = () => {
    on = !on;
    remember("aloud", on);
    update();
  };
  document.addEventListener("click", unlock);
  speechSynthesis.onvoiceschanged = update;
  update();
  return button;
}
