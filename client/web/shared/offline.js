/* Says that the link is down, on a page that has #offline. */
import { byId, fill } from "./dom.js";
import { t } from "./words.js";

/** @param {import("./link.js").Status} status */
export const showStatus = (status) => fill(byId("offline"), status === "offline" && t("ui.offline"));
