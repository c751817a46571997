/* The console's network check, on a laptop with a school's network and a VPN of the test's own. */
import assert from "node:assert/strict";

import jsQR from "jsqr";
import { PNG } from "pngjs";

import { HOST_KEY, startServer } from "../e2e/support/index.js";
import { cable, lanTests, newMachine, on } from "../e2e/support/lan.js";
import { launchBrowser, newDevice } from "./support/browser.js";
import { shows } from "./support/pupil.js";
import { click, control, tab } from "./support/teacher.js";

const [LAN, VPN, PORT] = ["192.168.24.10", "10.8.0.2", 2424];

async function consoleOnLaptop() {
  const pupil = newMachine("pupil");
  cable(newMachine("office"), "tun0", [`${VPN}/24`], ["10.8.0.1/24"]);
  cable(pupil, "wlan0", [`${LAN}/24`], ["192.168.24.11/24"]);
  await startServer({ bind: null, port: PORT });
  const page = await newDevice(await launchBrowser());
  await page.goto(`http://localhost:${PORT}/host#key=${HOST_KEY}`);
  return { page, pupil };
}

async function scan(page) {
  const { data, width, height } = PNG.sync.read(await page.locator(".qr:visible").screenshot());
  return jsQR(new Uint8ClampedArray(data), width, height).data;
}

await lanTests("the network check", {
  async "the teacher opens the console on localhost, on a laptop with a VPN"() {
    const { page } = await consoleOnLaptop();
    await shows(page, ".address", `${LAN}:${PORT}`);
    assert.equal(await scan(page), `http://${LAN}:${PORT}/`);
    await tab(page, "network");
    await control(page, VPN).click();
    await shows(page, ".address", `${VPN}:${PORT}`);
    assert.equal(await scan(page), `http://${VPN}:${PORT}/`);
    assert.ok(await control(page, VPN).isChecked());
  },

  async "the school's Wi-Fi isolates devices, or a firewall blocks the port"() {
    const { page, pupil } = await consoleOnLaptop();
    await click(page, "No other device has connected yet. Check the network");
    await shows(page, ".verdict h2", "No other device has reached this computer yet");
    await shows(page, "it-note", new RegExp(`${LAN}, TCP port ${PORT}[^]*isolation[^]*netsh advfirewall .* localport=${PORT}$`));
    await click(page, "Copy the note");
    await shows(page, "#toast", /Copied/);
    on(pupil, `${process.execPath} -e net.connect(${PORT},"${LAN}").end()`);
    await shows(page, ".verdict h2", "The network works");
  },
});
