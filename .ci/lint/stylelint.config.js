module.exports = {
  extends: "stylelint-config-recommended",
  // It compares rules that never meet on one element.
  rules: { "no-descending-specificity": null },
};
