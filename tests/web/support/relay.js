/* A loopback relay in front of a test's server, which fails as Wi-Fi does. */
import { once } from "node:events";
import { createConnection, createServer } from "node:net";

export async function relayFor(t, server) {
  const sockets = new Set();
  let down = false;
  let deaf = false;
  let held = null;
  const listener = createServer((near) => {
    if (down) return near.destroy();
    const far = createConnection(server.port, "127.0.0.1");
    near.pipe(far);
    far.on("data", (bytes) => (held ? held.push([near, bytes]) : deaf || near.write(bytes))).on("end", () => near.end());
    for (const [socket, other] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(socket);
      socket.on("error", () => other.destroy()).on("close", () => sockets.delete(socket));
    }
  });
  await once(listener.listen(0, "127.0.0.1"), "listening");
  const relay = {
    port: listener.address().port,
    /** From now on, nothing from the server arrives, and nothing says so. */
    deafen: () => (deaf = true),
    /** From now on, what the server sends waits for `pass`. */
    hold: () => (held = []),
    heldBytes: () => held.reduce((sum, [, bytes]) => sum + bytes.length, 0),
    pass(most) {
      while (most > 0 && held.length) {
        const [near, bytes] = held.shift();
        near.write(bytes.subarray(0, most));
        if (bytes.length > most) held.unshift([near, bytes.subarray(most)]);
        most -= bytes.length;
      }
    },
    cut() {
      down = true;
      for (const socket of sockets) socket.destroy();
    },
    mend: () => (down = deaf = held = false),
  };
  t.after(() => {
    relay.cut();
    listener.close();
  });
  return relay;
}
