import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { ignores: ["crates/**"], languageOptions: { globals: globals.node } },
  { files: ["crates/dashboard/assets/*.js"], languageOptions: { globals: globals.browser } },
];
