const js = require("@eslint/js");
const globals = require("globals");
const typescript = require("typescript-eslint");

module.exports = [
  { ignores: ["**/*.bundle.js"] },
  js.configs.recommended,
  { ignores: ["**/assets/*"], languageOptions: { sourceType: "commonjs", globals: globals.node } },
  { files: ["**/{assets,editor}/*.js"], languageOptions: { sourceType: "module" } },
  { files: ["**/assets/*.js"], languageOptions: { globals: globals.browser } },
  ...typescript.configs.strict.map((config) => ({ ...config, files: ["**/*.ts"] })),
];
