import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  // Generated modules match no entry below, so they may use only what the language itself has.
  { rules: { eqeqeq: "error", "no-var": "error" } },
  {
    files: ["src/page/**"],
    languageOptions: { globals: globals.browser },
    rules: { "no-shadow": "error", "prefer-const": "error" },
  },
  // The tests run in Node, and send some functions to the browser.
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
