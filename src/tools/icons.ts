/**
 * Redraws the app's PNG icons and its link preview from static/icons/icon.svg.
 * Needs Chromium to draw them and ImageMagick's `convert` to compress them.
 */
import { execFileSync } from 'node:child_process';
import { readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { chromium } from 'playwright';
import { findBrowser } from '../../tests/support/browser';

interface Picture {
  path: string;
  width: number;
  height: number;
  html: string;
}

const GREEN = '#17483b';
const SVG = readFileSync('static/icons/icon.svg', 'utf8');

function fontFace(weight: number): string {
  const file = createRequire(import.meta.url).resolve(
    `@fontsource/barlow-semi-condensed/files/barlow-semi-condensed-latin-${weight}-normal.woff2`,
  );
  const url = `data:font/woff2;base64,${readFileSync(file, 'base64')}`;
  return `@font-face { font-family: Barlow; font-weight: ${weight}; src: url(${url}) }`;
}

/** With a `scale`, the ground fills the square, for systems that cut their own shape from it. */
function icon(name: string, size: number, scale?: number): Picture {
  const style = scale ? `html { background: ${GREEN} } svg { scale: ${scale} }` : '';
  const html = `<style>${style}</style>${SVG}`;
  return { path: `static/icons/${name}.png`, width: size, height: size, html };
}

function preview(): Picture {
  const html = `
    <style>
      ${fontFace(500)} ${fontFace(700)}
      html { background: ${GREEN}; color: #fcfaf4; font: 500 44px/1.2 Barlow }
      body > * { position: absolute; margin: 0 }
      svg { left: 30px; top: 88px; width: 512px }
      h1 { left: 560px; top: 160px; font-size: 116px }
      p { left: 566px; top: 312px; color: #f0b73a }
      div { inset: 520px 0 0; background: #0f3129 }
    </style>
    ${SVG}<div></div>
    <h1>Open Castle</h1>
    <p>Siegecraft and Stronghold<br>solitaire that plays offline</p>`;
  return { path: 'static/preview.png', width: 1200, height: 630, html };
}

const PICTURES = [
  icon('icon-192', 192),
  icon('icon-512', 512),
  // The castle's corners must stay inside the safe circle, four fifths of the width across.
  icon('maskable-512', 512, 0.78),
  icon('apple-touch-icon', 180, 0.96),
  preview(),
];

const browser = await chromium.launch({
  executablePath: findBrowser(),
  args: ['--disable-lcd-text'],
});
try {
  const page = await browser.newPage();
  for (const { path, width, height, html } of PICTURES) {
    await page.setViewportSize({ width, height });
    await page.setContent(
      `<!doctype html><style>body { margin: 0 } svg { display: block }</style>${html}`,
    );
    await page.evaluate('document.fonts.ready');
    const input = await page.screenshot({ omitBackground: true });
    execFileSync('convert', ['-', '+dither', '-colors', '255', '-strip', '-quality', '90', path], {
      input,
    });
    console.log(`${path}: ${statSync(path).size} bytes`);
  }
} finally {
  await browser.close();
}
