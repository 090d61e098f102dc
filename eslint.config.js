import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import es from "eslint-plugin-es-x";
import globals from "globals";

// The oldest browsers, which `browserslist` in package.json names, have ES2021, and the fields
// and private methods of classes. The methods of iterators and sets share their names with older ones.
const oldest = es.configs["flat/restrict-to-es2021"];
const lacking = Object.keys(oldest.rules).filter((rule) => !/class-(instance-|private-)?(fields|methods)|iterator-prototype|set-prototype/.test(rule));

export default [
  js.configs.recommended,
  // Generated modules match no entry below, so they may use only what the language itself has.
  { rules: { eqeqeq: "error", "no-var": "error" } },
  {
    files: ["src/page/**"],
    languageOptions: { globals: globals.browser },
    plugins: { compat, "es-x": es },
    // Without types to go by, any method of a newer name is taken to be that one.
    settings: { "es-x": { aggressive: true } },
    rules: {
      "no-shadow": "error",
      "prefer-const": "error",
      "compat/compat": "error",
      ...Object.fromEntries(lacking.map((rule) => [rule, "error"])),
    },
  },
  // The tests run in Node, and send some functions to the browser.
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
