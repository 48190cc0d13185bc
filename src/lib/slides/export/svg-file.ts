import { fontFile } from './font-files.ts';
import { faceOf, firstFamily, svgElement, xmlSafe } from './svg.ts';
import type { Face } from './svg.ts';

const DESCRIPTORS = ['font-family', 'font-style', 'font-weight', 'unicode-range'];

const familyOf = ({ style }: CSSFontFaceRule) => firstFamily(style.getPropertyValue('font-family'));

function readRule(rule: CSSFontFaceRule) {
  const { style, parentStyleSheet } = rule;
  const read = (name: string) => style.getPropertyValue(name);
  const ranges = (read('unicode-range') || 'U+0-10FFFF')
    .split(',')
    .map((range) => range.match(/[\da-f]+/gi)!.map((digits) => parseInt(digits, 16)));
  const weights = read('font-weight');
  return {
    family: familyOf(rule),
    url: new URL(/url\("?([^")]+)/.exec(read('src'))![1], parentStyleSheet!.href ?? document.baseURI).href,
    descriptors: DESCRIPTORS.filter(read).map((name) => `${name}:${read(name)};`),
    has: (code: number) => ranges.some(([first, last = first]) => code >= first && code <= last),
    suits: ({ bold, italic }: Face) =>
      italic === (read('font-style') === 'italic') && (bold ? /700|bold/.test(weights) : !/^(700|bold)/.test(weights)),
  };
}

/** Those of the page's font files that the drawing's characters come from. Of two that have one, the later wins. */
function fontsUsedBy(svg: SVGElement) {
  const texts = [...svg.querySelectorAll('text, tspan')];
  const families = new Set(texts.map((text) => faceOf(text).family));
  const fonts = [...document.styleSheets]
    .filter(({ href }) => !href || new URL(href).origin === new URL(document.baseURI).origin)
    .flatMap(({ cssRules }) => [...cssRules].filter((rule) => rule instanceof CSSFontFaceRule))
    .filter((rule) => families.has(familyOf(rule)))
    .map(readRule);
  const used = texts.flatMap((text) => {
    const face = faceOf(text);
    const family = fonts.filter((font) => font.family === face.family);
    return Array.from(new Set(text.textContent), (character) => {
      const able = family.filter(({ has }) => has(character.codePointAt(0)!));
      return able.findLast(({ suits }) => suits(face)) ?? able.at(-1);
    });
  });
  return fonts.filter((font) => used.includes(font));
}

/** The drawing as a file that carries its own fonts. */
export async function svgFile(svg: SVGSVGElement): Promise<Blob> {
  const rules = fontsUsedBy(svg).map(
    async ({ descriptors, url }) =>
      `@font-face{${descriptors.join('')}src:url(data:font/woff2;base64,${await fontFile(url)})}`,
  );
  const style = svg.appendChild(svgElement('style', {}, (await Promise.all(rules)).join('\n')));
  const text = new XMLSerializer().serializeToString(svg);
  style.remove();
  return new Blob([xmlSafe(text).replaceAll('<!---->', '')], { type: 'image/svg+xml' });
}
