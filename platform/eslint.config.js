import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  // tsc checks these names, against each globals.d.ts.
  { files: ["web/**"], rules: { "no-undef": "off", "no-console": "error" } },
  // The tests hand functions to the browser to run.
  { files: ["e2e/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
