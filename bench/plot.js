/** A line chart as SVG. */
const WIDTH = 720;
const HEIGHT = 380;
const [LEFT, RIGHT, TOP, BOTTOM] = [64, WIDTH - 170, 44, HEIGHT - 56];
const COLOURS = ["#2563eb", "#d97706", "#059669", "#9333ea", "#6b7280"];

/** Points are `[x, y]` with both from 0 to 1, and `ticks` are `[x, label]`. The first series is drawn heavier. */
export function linePlot({ title, xLabel, yLabel, ticks, series, diagonal }) {
  const x = (value) => (LEFT + value * (RIGHT - LEFT)).toFixed(1);
  const y = (value) => (BOTTOM - value * (BOTTOM - TOP)).toFixed(1);
  const grid = [0, 0.2, 0.4, 0.6, 0.8, 1].map(
    (level) =>
      `<path d="M${LEFT} ${y(level)}H${RIGHT}" stroke="#e5e7eb"/>` +
      `<text x="${LEFT - 8}" y="${y(level)}" dy="4" text-anchor="end">${Math.round(level * 100)}%</text>`,
  );
  const lines = series.map(({ name, points }, index) => {
    const path = points.map(([across, up]) => `${x(across)},${y(up)}`).join(" ");
    const dots = points.map(([across, up]) => `<circle cx="${x(across)}" cy="${y(up)}" r="3"/>`).join("");
    const stroke = `fill="none" stroke="${COLOURS[index]}" stroke-width="${index === 0 ? 3 : 1.5}"`;
    const row = TOP + 8 + index * 22;
    return (
      `<g fill="${COLOURS[index]}"><polyline points="${path}" ${stroke}/>${dots}</g>` +
      `<path d="M${RIGHT + 16} ${row}h20" ${stroke}/><text x="${RIGHT + 42}" y="${row + 4}">${name}</text>`
    );
  });
  return `${[
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${HEIGHT}" width="${WIDTH}" font-family="sans-serif" font-size="13" fill="#1f2937" role="img">`,
    `<title>${title}</title><rect width="${WIDTH}" height="${HEIGHT}" fill="white"/>`,
    `<text x="${LEFT}" y="24" font-size="16" font-weight="bold">${title}</text>`,
    ...grid,
    ...(diagonal ? [`<path d="M${x(0)} ${y(0)}L${x(1)} ${y(1)}" stroke="#9ca3af" stroke-dasharray="4 4"/>`] : []),
    ...ticks.map(([at, label]) => `<text x="${x(at)}" y="${BOTTOM + 20}" text-anchor="middle">${label}</text>`),
    `<text x="${x(0.5)}" y="${HEIGHT - 12}" text-anchor="middle">${xLabel}</text>`,
    `<text transform="translate(16 ${y(0.5)}) rotate(-90)" text-anchor="middle">${yLabel}</text>`,
    ...lines.toReversed(),
    "</svg>",
  ].join("\n")}\n`;
}
