import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import globals from "globals";

const MARKUP = ["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
  property,
  message: "Names and expressions must stay text: build nodes and set textContent.",
}));

/* Methods of elements, which no tool can tell from a name alone, and the commonest of the language's. */
const RECENT = ["replaceChildren", "showModal", "requestSubmit", "animate", "replaceAll", "matchAll", "findLast"].map(
  (property) => ({ property, message: "Safari 12 lacks it." }),
);

const RECENT_SYNTAX = ["ChainExpression", "[operator='??']", "[bigint]", "[callee.property.name='at']", "ExportAllDeclaration[exported]"];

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
  { files: ["client/web/**"], languageOptions: { ecmaVersion: 2022 }, rules: { "no-restricted-properties": ["error", ...MARKUP] } },
  // All but the console run on Safari 12.1 and Chrome 76: that is ES2019, and import() from ES2020.
  {
    files: ["client/web/**"],
    ignores: ["client/web/host/**"],
    languageOptions: { ecmaVersion: 2020 },
    plugins: { compat },
    settings: { lintAllEsApis: true },
    rules: {
      "compat/compat": "error",
      "no-restricted-globals": ["error", "BigInt", "globalThis", "structuredClone"],
      "no-restricted-properties": ["error", ...MARKUP, ...RECENT],
      "no-restricted-syntax": [
        "error",
        ...RECENT_SYNTAX.map((selector) => ({ selector, message: "Safari 12 lacks it." })),
      ],
    },
  },
  {
    files: ["client/web/shared/browser.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script" },
    rules: { "no-var": "off", "no-unused-vars": ["error", { caughtErrors: "none" }] },
  },
];
