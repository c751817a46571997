import { loadWords } from "../shared/words.js";

loadWords("ui").then(() => import("./main.js"));
