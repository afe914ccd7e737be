import css from "@eslint/css";
import js from "@eslint/js";

export default [
  { ignores: ["target", "fuzz"] },
  {
    files: ["**/*.js"],
    rules: {
      ...js.configs.recommended.rules,
      // tsc knows which names exist.
      "no-undef": "off",
      eqeqeq: "error",
      "no-eval": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML", "setHTMLUnsafe", "write"].map(
          (property) => ({ property, message: "A name or a note must never become markup." }),
        ),
      ],
    },
  },
  {
    files: ["**/*.css"],
    language: "css/css",
    plugins: { css },
    rules: { ...css.configs.recommended.rules, "css/use-baseline": ["error", { available: 2024 }] },
  },
];
