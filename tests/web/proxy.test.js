/* The server behind a real nginx with TLS, configured as docs/install.md says. */
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import jsQR from "jsqr";
import { PNG } from "pngjs";

import { connect } from "../e2e/support/client.js";
import { HOST_KEY, serverFor, temporaryFolder } from "../e2e/support/index.js";
import { LAN_HOST } from "./support/browser.js";
import { freePort, onPath } from "./support/other-browsers.js";
import { answer, deal, eventually, join as joinAs, shows, useDevices } from "./support/pupil.js";

const device = useDevices();

function startNginx(t, port, server) {
  const folder = temporaryFolder();
  const certificate = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes", "-subj", `/CN=${LAN_HOST}`];
  execFileSync("openssl", ["req", "-x509", ...certificate, "-keyout", "race24.key", "-out", "race24.crt"], { cwd: folder, stdio: "ignore" });
  const [, documented] = /```nginx\n([^]*?)```/.exec(readFileSync(new URL("../../docs/install.md", import.meta.url), "utf8"));
  const site = documented.replace("listen 443", `listen 127.0.0.1:${port}`).replaceAll("/etc/ssl", folder).replace("127.0.0.1:2424", server.address);
  const paths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${folder};`).join("");
  writeFileSync(join(folder, "nginx.conf"), `daemon off; master_process off; pid nginx.pid; events {} http { access_log off; ${paths} ${site} }`);
  const nginx = spawn(onPath("nginx"), ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], { stdio: "ignore" });
  t.after(() => nginx.kill("SIGKILL"));
}

test("behind nginx", { skip: process.platform !== "linux" }, async (t) => {
  const port = await freePort();
  const site = `https://${LAN_HOST}:${port}`;
  const server = await serverFor(t, { args: ["--host-name", site] });
  startNginx(t, port, server);
  const through = (localAddress, headers) => connect({ port, transport: "ws", localAddress, headers, tls: { rejectUnauthorized: false } });
  await eventually(async () => (await through()).close(), undefined);
  const page = await device(t, { ignoreHTTPSErrors: true });

  await t.test("the QR code leads to the proxy, where a pupil plays", async () => {
    await page.goto(`${site}/screen`);
    const { data, width, height } = PNG.sync.read(await page.locator(".qr").screenshot());
    const scanned = jsQR(new Uint8ClampedArray(data), width, height).data;
    assert.equal(scanned, `${site}/`);
    await page.goto(scanned);
    await joinAs(page, "Ana");
    await deal(await server.host(), [1, 2, 3, 4], page);
    await answer(page, "1*2*3*4");
    await shows(page, "score", "130 pts");
  });

  await t.test("keys can't be guessed freely through it, and the teacher on another device still gets in", async () => {
    const codes = new Set();
    for (let guess = 0; guess < 30; guess++) {
      const link = await through("127.0.0.2");
      await link.hello({ role: "host", key: `guess-${guess}` }).catch(({ code }) => codes.add(code));
      link.close();
    }
    assert.deepEqual([...codes], ["forbidden", "slow_down"]);
    await page.goto(`${site}/host#key=${HOST_KEY}`);
    await shows(page, ".seat", /Ana/);
  });

  await t.test("another site's page and another name are refused", async () => {
    await assert.rejects(through(undefined, { Origin: "https://other.test" }), /403/);
    await assert.rejects(through(undefined, { Host: "other.test" }), /421/);
  });
});
