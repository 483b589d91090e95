import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  {
    files: ["src/**"],
    languageOptions: { globals: { ...globals.browser, RELEASE: false, SMALL_FILES: false, TOOLS_WORKER: false } },
  },
  // These run in Node, and hold functions that they send to a page.
  {
    files: ["tests/**", "tools/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser, overfitHost: false } },
  },
];
