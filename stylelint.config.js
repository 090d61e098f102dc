export default {
  extends: "stylelint-config-recommended",
  plugins: ["stylelint-no-unsupported-browser-features"],
  rules: {
    // The rules are grouped by piece, and not by weight.
    "no-descending-specificity": null,
    // Against `browserslist` in package.json. A desktop needs no `touch-action`, and where a
    // printer leaves backgrounds out, the pieces keep their outlines.
    "plugin/no-unsupported-browser-features": [true, { ignorePartialSupport: true, ignore: ["css-touch-action", "css-color-adjust"] }],
  },
};
