import { loadWords } from "../shared/words.js";

Promise.all([loadWords("ui"), loadWords("solo")]).then(() => import("./main.js"));
