// Makes the synthetic table of choosing.md: node docs/data/voices.js > docs/data/voices.csv
// Only jitter, shimmer and pause depend on the diagnosis. Every feature depends on the speaker.

let state = 2024;

function uniform() {
  state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
  return (state + 0.5) / 2 ** 32;
}

function normal() {
  return Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
}

const SPEAKERS = 60;
const RECORDINGS = 4;

/** `effect` is how many standard deviations the illness adds. */
const FEATURES = [
  { name: "pitch", mean: 160, deviation: 30, decimals: 0, effect: 0 },
  { name: "jitter", mean: 0.8, deviation: 0.2, decimals: 2, effect: 1.6 },
  { name: "shimmer", mean: 3.5, deviation: 0.8, decimals: 1, effect: 1.3 },
  { name: "loudness", mean: 65, deviation: 5, decimals: 0, effect: 0 },
  { name: "pause", mean: 0.5, deviation: 0.1, decimals: 2, effect: 1.1 },
  { name: "rate", mean: 4.5, deviation: 0.6, decimals: 1, effect: 0 },
  { name: "formant1", mean: 550, deviation: 70, decimals: 0, effect: 0 },
  { name: "formant2", mean: 1500, deviation: 180, decimals: 0, effect: 0 },
];

console.log(["id", "speaker", ...FEATURES.map(({ name }) => name), "diagnosis"].join());
for (let speaker = 0; speaker < SPEAKERS; speaker++) {
  const isIll = speaker % 3 === 0;
  const usual = FEATURES.map(({ effect }) => normal() + (isIll ? effect : 0));
  for (let recording = 0; recording < RECORDINGS; recording++) {
    const cells = FEATURES.map(({ mean, deviation, decimals }, j) =>
      uniform() < 0.01 ? "" : (mean + deviation * (usual[j] + 0.25 * normal())).toFixed(decimals),
    );
    const id = 1001 + speaker * RECORDINGS + recording;
    console.log([id, `S${speaker + 1}`, ...cells, isIll ? "ill" : "well"].join());
  }
}
