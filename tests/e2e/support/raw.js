/* A connection that speaks no protocol, and a look at a process from outside. */
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createConnection } from "node:net";

import { Waiters } from "./waiters.js";

/** `text` is all that has come, as Latin-1. Other options go to the socket. */
export async function rawLink(server, options = {}) {
  const socket = createConnection({ host: server.bind, port: server.port, ...options });
  const waiters = new Waiters();
  const link = {
    socket,
    text: "",
    ended: false,
    until: (probe, timeout) => waiters.until(probe, String(probe), timeout),
  };
  const end = () => {
    link.ended = true;
    waiters.check();
  };
  socket.setEncoding("latin1").on("data", (text) => {
    link.text += text;
    waiters.check();
  });
  socket.on("end", end).on("close", end);
  socket.on("error", (error) => (link.error = error));
  await once(socket, "connect");
  socket.unref();
  return link;
}

/** Sends bytes, and resolves to all that comes back before the server closes. */
export async function exchange(server, bytes) {
  const link = await rawLink(server);
  link.socket.write(bytes);
  await link.until(() => link.ended);
  link.socket.destroy();
  return link.text;
}

/** A number from /proc/PID/status, such as VmRSS in KiB. Linux only. */
export function processStatus(pid, name) {
  return Number(readFileSync(`/proc/${pid}/status`, "utf8").match(`\n${name}:\\s+(\\d+)`)[1]);
}
