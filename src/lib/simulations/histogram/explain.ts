import { formatValue } from '#lib/narration/numbers.ts';
import { rowWords } from '#lib/narration/row-words.ts';
import { frac, result, signed, tex } from '#lib/narration/tex.ts';
import { counted, listed, say, strong } from '#lib/narration/words.ts';
import type { Narration } from '#lib/simulation/contract.ts';
import { gapsNote } from '#lib/simulation/one-column.ts';
import type { HistogramFrame, HistogramModel } from './model.ts';
import { binText, edgeText } from './state.ts';

const binWords = (frame: HistogramFrame, bin: number) => strong(binText(frame, bin), { tone: 0, link: `bin:${bin}` });

/** How a bin compares with the one before it. */
function standing(count: number, earlier: { count: number }[]): string {
  const last = earlier.at(-1)?.count;
  if (last === undefined) return 'That count is the height of its bar.';
  if (count === last) return 'That is as many as the bin before, so the bars are level.';
  return `That is ${Math.abs(count - last)} ${count > last ? 'more' : 'fewer'} than the bin before, so its bar is ${count > last ? 'taller' : 'shorter'}.`;
}

/** What the finished bars show. */
function verdict(frame: HistogramFrame): string {
  const { method, bins } = frame.input;
  const { edges, counts } = frame.run.result;
  if (counts.length < bins) return `Equal values stay together, so ${bins} bins have become ${counts.length}.`;
  if (method === 'equalHeight') return 'The bins share out the values, so the narrow ones are the crowded ones.';
  const levels = counts.filter((count, bin) => count !== counts[bin - 1]);
  const peaks = levels.filter((count, at) => count > Math.max(levels[at - 1] ?? 0, levels[at + 1] ?? 0));
  return `With the origin at ${edgeText(frame, edges[0])}, the finished bars show ${counted(peaks.length, ['peak', 'peaks'])}.`;
}

const SEGMENTS = {
  start: 'cut',
  cuts: 'cut',
  drop: 'count',
  bin: 'count',
  density: 'density',
  cdf: 'CDF',
  slope: 'CDF',
};

export const narration: Narration<HistogramModel> = {
  pseudocode: ({ method }) => ({
    cuts: method === 'equalWidth' ? 'cut at equal distances' : 'cut at equal counts',
    loop: 'for each bin',
    count: '  count the values in it',
    density: 'density = count / (n × width)',
    cdf: 'F(x) = share of values ≤ x',
    slope: 'density = slope of F',
  }),

  segment: ({ kind }) => SEGMENTS[kind],

  steps: {
    start: (_, { input: { rows, table, column, missing } }) => ({
      line: 'cuts',
      caption: say`${counted(rows.length, table.noun)} hang over a ruler of ${strong(column.name)}. Where do they crowd together, and where are they rare?${gapsNote(missing)}`,
    }),

    cuts: ({ width }, frame) => {
      const { method, bins, shift, sorted, noSpread } = frame.input;
      if (noSpread) {
        return {
          line: 'cuts',
          caption: say`Every value is ${formatValue(sorted[0])}. With no spread there is nothing to cut, so one bin holds them all. Its width is arbitrary.`,
        };
      }
      const { edges, counts } = frame.run.result;
      const some = counted(counts.length, ['bin', 'bins']);
      if (method === 'equalHeight') {
        return {
          line: 'cuts',
          caption:
            counts.length < bins
              ? say`Some cuts fall on the same value, and equal values stay together. That leaves ${some} of the ${bins} asked for.`
              : say`The cuts are at evenly spaced percentiles, so that each bin gets about the same number of values.`,
          formula: tex`\text{values per bin} = ${frac(sorted.length, counts.length)} ${result(sorted.length / counts.length)}`,
        };
      }
      return {
        line: 'cuts',
        caption:
          shift > 0
            ? say`The width is the same, but the origin has moved down to ${edgeText(frame, edges[0])}. It takes one more bin to cover the top.`
            : say`Cut the range into ${some} of equal width, starting from the least value.`,
        formula: tex`\text{width} = ${frac(tex`${sorted[sorted.length - 1]} - ${signed(sorted[0])}`, bins)} ${result(width)}`,
      };
    },

    drop: ({ index, bin, isOnCut }, frame) => {
      const { table, rows, sorted } = frame.input;
      const why = isOnCut ? ' It is exactly on a cut, and goes to the side with the square bracket.' : '';
      return {
        line: 'count',
        caption: say`${rowWords(table, rows[index])}, at ${formatValue(sorted[index])}, drops into ${binWords(frame, bin)}.${why}`,
      };
    },

    bin: ({ bin, count }, frame) => {
      const { table, rows } = frame.input;
      const isLast = bin === frame.run.result.counts.length - 1;
      return {
        line: 'count',
        caption:
          count === 0
            ? say`Nothing falls in ${binWords(frame, bin)}. The bin stays empty, and leaves a gap.`
            : say`${binWords(frame, bin)} holds ${counted(count, table.noun)}. ${isLast ? verdict(frame) : standing(count, frame.all('bin').slice(0, -1))}`,
        formula: tex`\text{share} = ${frac(count, rows.length)} ${result(count / rows.length)}`,
      };
    },

    density: ({ bin, count, width, density }, frame) => ({
      line: 'density',
      caption: say`Divide each share by its bin’s width. Now a bar’s ${strong('area')} is its share, and the areas add up to 1. For ${binWords(frame, bin)}:`,
      formula: tex`\text{density} = ${frac(count, tex`${frame.input.rows.length} \cdot ${width}`)} ${result(density)}`,
    }),

    cdf: ({ at, count, share }, { input: { rows, table } }) => ({
      line: 'cdf',
      caption: say`A staircase that rises at every value is the ${strong('CDF', { tone: 2 })}. It needs no bins. Of ${counted(rows.length, table.noun)}, ${count} are at or below ${formatValue(at)}.`,
      formula: tex`F(${at}) = ${frac(count, rows.length)} ${result(share)}`,
    }),

    slope: ({ bin, count, width, density }, frame) => ({
      line: 'slope',
      caption: say`Across each bin, the staircase’s ${strong('slope')} is the bar’s height. No bin is steeper than ${binWords(frame, bin)}.`,
      formula: tex`\text{slope} = ${frac(tex`${count} / ${frame.input.rows.length}`, width)} ${result(density)}`,
    }),
  },

  describe(frame) {
    const { rows, table, column } = frame.input;
    // Naming a bin is slow, and those past the eighth are only counted.
    const bars = frame.all('bin').map(({ bin, count }, at) => (at < 8 ? say`${count} in ${binText(frame, bin)}` : ''));
    return say`A histogram of ${column.name} for ${counted(rows.length, table.noun)}${frame.reached('cdf') ? ', beside their cumulative distribution' : ''}. ${
      bars.length > 0 ? say`There are ${listed(bars, 8)}.` : 'No bin is counted yet.'
    }`;
  },

  results(frame) {
    const { edges, counts, densities } = frame.run.result;
    return [
      ['bin', counts.map((_, bin) => binText(frame, bin))],
      ['from', edges.slice(0, -1)],
      ['to', edges.slice(1)],
      ['count', counts],
      ['density', densities],
    ];
  },
};
