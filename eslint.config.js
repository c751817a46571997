import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build*/", "dist/"] },
  js.configs.recommended,
  {
    linterOptions: { reportUnusedDisableDirectives: "error" },
    rules: {
      "array-callback-return": "error",
      eqeqeq: ["error", "always", { null: "ignore" }],
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-new-func": "error",
      "no-throw-literal": "error",
      "no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
      "no-var": "error",
      "prefer-const": "error",
      quotes: ["error", "double", { avoidEscape: true }],
    },
  },
  { ignores: ["client/web/**"], languageOptions: { globals: globals.nodeBuiltin } },
  // Browser tests hand functions to the page, so they use both sets of names.
  { files: ["client/web/**", "tests/web/**"], languageOptions: { globals: globals.browser } },
  {
    files: ["client/web/**"],
    rules: {
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Names and expressions must stay text: build nodes and set textContent.",
        })),
      ],
    },
  },
];
