/* Runs the commands of a transcript, and prints it with what they did filled in:
 *
 *   RACE24_BIN=build/bin node tests/e2e/record-commands.js SCRIPT DATABASE.sql > commands.txt
 *
 * support/release.js has the format. Read what comes out: it becomes a promise. */
import { readFileSync } from "node:fs";

import { startServer } from "./support/index.js";
import { parseTranscript, printCommand, restore, shell } from "./support/release.js";

const [script, database] = process.argv.slice(2);
const server = await startServer();
const run = shell(restore(database), server);
for (const command of parseTranscript(readFileSync(script, "utf8"))) {
  console.log(printCommand({ ...command, ...(await run(command)) }));
}
await server.stop();
