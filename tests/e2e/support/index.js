/* What end-to-end tests share.
 *
 *   const server = await serverFor(t, { args: ['--rounds', 3] });
 *   const host = await server.host();
 *   const ada = await server.player('Ada', { transport: 'ws' });
 *   await host.must('deal', { cards: [1, 2, 3, 4] });
 *   const { round } = await ada.waitForState({ phase: 'round' });
 *   const verdict = await ada.request('submit', { round, expr: '1*2*3*4' });
 */
export { connect, tcpFrame } from "./client.js";
export { HOST_KEY, program, serverFor, startServer, temporaryFolder } from "./server.js";
export { PATIENCE_MS, THOROUGH, Waiters } from "./waiters.js";
