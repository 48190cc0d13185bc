// A sixth of KaTeX's script serves commands that no simulation uses. A lesson's own maths is set at build time, by all of it.
const RARE_METRICS = /("(?:(?:Fraktur|SansSerif|Script|Typewriter)-\w+|\w+-BoldItalic|Main-Italic)": \{)\s+"\d[^}]*/g;
const STRETCHY_OUTLINES = /^var path = \{$.*?^\};$/ms;

/** The commands that the trimmed script would set wrongly. */
export const TRIMMED_COMMANDS =
  /\\(?:vec|wide\w+|utilde|(?:over|under|Over)(?:left|right|brace|bracket|group|linesegment)\w*|x(?:left|right|Left|Right|hook|mapsto|twohead|longequal|tofrom)\w*|oii+nt|(?:math|text)(?:frak|sf|scr|tt|it)|boldsymbol|bm)\b/;

export const trimKatex = {
  name: 'trim-katex',
  apply: 'build',
  applyToEnvironment: ({ config }) => config.consumer === 'client',
  transform: {
    filter: { id: /katex\.mjs$/ },
    handler: (code) => code.replace(RARE_METRICS, '$1').replace(STRETCHY_OUTLINES, 'var path = {};'),
  },
};
