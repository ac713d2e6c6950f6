import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default [
  js.configs.recommended,
  ...typescript.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "max-len": ["error", 110] } },
  { files: ["web/**", "tools/**", "tests/**"], languageOptions: { globals: globals.browser } },
  {
    files: ["bench/**", "examples/**", "tests/**", "**/*.config.js"],
    languageOptions: { globals: globals.node },
  },
];
