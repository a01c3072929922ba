import js from "@eslint/js";
import globals from "globals";

export default [
    js.configs.recommended,
    { rules: { eqeqeq: "error", "no-shadow": "error", "no-var": "error", "prefer-const": "error" } },
    { files: ["web/page/**"], languageOptions: { globals: globals.browser } },
    { files: ["web/*.js"], languageOptions: { globals: globals.node } },
    { files: ["tests/web/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
