/* Firefox, through Puppeteer, and WebKit, through its own WebDriver, behind the same few calls. Playwright
 * drives only its own builds of these. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:net";
import { delimiter, join } from "node:path";

import puppeteer from "puppeteer-core";

import { PATIENCE_MS, temporaryFolder } from "../../e2e/support/index.js";
import { eventually } from "./pupil.js";

export const onPath = (...names) =>
  names.flatMap((name) => [...process.env.PATH.split(delimiter), "/usr/sbin"].map((folder) => join(folder, name))).find((path) => existsSync(path));

export async function freePort() {
  const listener = createServer();
  await once(listener.listen(0, "127.0.0.1"), "listening");
  const { port } = listener.address();
  await once(listener.close(), "close");
  return port;
}

export async function openFirefox(t) {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: onPath("firefox-esr", "firefox"),
    env: { ...process.env, HOME: temporaryFolder() },
    // Whatever it would fetch by itself goes to a closed port on this machine.
    extraPrefsFirefox: { "network.proxy.type": 1, "network.proxy.socks": "127.0.0.1", "network.proxy.socks_port": 1, "ui.prefersReducedMotion": 1 },
  });
  t.after(() => browser.close());
  const [page] = await browser.pages();
  return {
    visit: (url) => page.goto(url),
    run: (script, ...args) => page.evaluate(script, ...args),
    click: (selector) => page.click(selector),
    type: (text) => page.keyboard.type(text),
    pdf: (format) => page.pdf({ format }),
    screenshot: () => page.screenshot(),
  };
}

export async function openWebKit(t) {
  const port = await freePort();
  const env = { ...process.env, HOME: temporaryFolder(), WEBKIT_DISABLE_COMPOSITING_MODE: "1", NO_AT_BRIDGE: "1" };
  const driver = spawn("xvfb-run", ["--auto-servernum", "WebKitWebDriver", `--port=${port}`], { env, stdio: "ignore", detached: true });
  let session = "";
  async function ask(path, body, method = body ? "POST" : "GET") {
    const request = { method, body: JSON.stringify(body), signal: AbortSignal.timeout(PATIENCE_MS) };
    const { value } = await (await fetch(`http://127.0.0.1:${port}${session}${path}`, request)).json();
    if (value?.error) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
  t.after(async () => {
    await ask("", undefined, "DELETE").catch(() => {});
    process.kill(-driver.pid);
  });
  await eventually(async () => (await ask("/status")).ready, true);
  session = `/session/${(await ask("/session", { capabilities: { alwaysMatch: { pageLoadStrategy: "none" } } })).sessionId}`;
  const find = async (value) => Object.values(await ask("/element", { using: "css selector", value }))[0];
  const strokes = (text) => [...text.replaceAll("\n", "\uE007")].flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value })));
  const run = (script, ...args) => ask("/execute/sync", { script: `return (${script})(...arguments)`, args });
  return {
    // Left to wait by itself, the driver sometimes misses the end of a load.
    async visit(url) {
      const before = await run(() => [location.href, performance.timeOrigin].join());
      await ask("/url", { url });
      await eventually(() => run((old) => [location.href, performance.timeOrigin].join() !== old && document.readyState, before), "complete");
    },
    run,
    click: async (selector) => ask(`/element/${await find(selector)}/click`, {}),
    type: (text) => ask("/actions", { actions: [{ type: "key", id: "keys", actions: strokes(text) }] }),
    screenshot: async () => Buffer.from(await ask("/screenshot"), "base64"),
  };
}
