// tsc finds the names that are not defined. The second group of rules keeps a show's text from becoming markup or script.
const faults = ["array-callback-return", "eqeqeq", "no-constant-binary-expression", "no-empty", "no-fallthrough",
  "no-implicit-globals", "no-self-compare", "no-shadow", "no-unreachable", "no-unused-private-class-members",
  "no-unused-vars", "no-useless-assignment", "no-var", "prefer-const"];
const markup = ["innerHTML", "outerHTML", "insertAdjacentHTML", "srcdoc", "createContextualFragment", "writeln"];

export default [
  { ignores: ["web/player.js"] },
  {
    rules: {
      ...Object.fromEntries(faults.map((rule) => [rule, "error"])),
      "max-lines-per-function": ["error", 70],
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-new-func": "error",
      "no-restricted-syntax": ["error", ...markup.map((name) => `Identifier[name="${name}"]`)],
    },
  },
];
