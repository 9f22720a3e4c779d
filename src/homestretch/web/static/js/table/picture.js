// A picture of the result, to share or save. It looks the same in light and dark.

import { find, html, mark } from "../lib/dom.js";
import { FACES } from "../lib/faces.js";
/** @import { Figure, Seat, Table } from "../lib/messages.js" */
/** @import { Award, Standing } from "./result.js" */
import { link } from "../lib/site.js";
import { _, howResigned } from "../lib/words.js";
import { explanation, figuresOf, headline, scoreTitle, standings } from "./result.js";

const [WIDTH, MARGIN, TOP, ROW, AWARDS, FOOT] = [1080, 60, 500, 128, 270, 130];
const [PAPER, INK, SOFT, GOLD, FELT] = ["#fffdf8", "#28242e", "#615a68", "#f7c52d", "#17483f"];

/** @typedef {{faces: HTMLImageElement, ids: string[], logo: HTMLImageElement}} Artwork */

/** @param {string} src */
async function image(src) {
  const loading = html("img", { src });
  await loading.decode();
  return loading;
}

/**
 * Best done ahead, as a browser opens its share sheet only just after a tap.
 * @returns {Promise<Artwork>}
 */
export async function loadArtwork() {
  const [faces, logo, source] = await Promise.all([
    image(FACES),
    image(link("/static/art/icon-192.png")),
    fetch(FACES).then((response) => response.text()),
  ]);
  return { faces, logo, ids: [...source.matchAll(/<use href="#([^"]+)"/g)].map(([, id]) => id) };
}

/** @param {string} colour a seat's */
function paint(colour) {
  const sample = document.body.appendChild(mark(colour));
  const value = getComputedStyle(sample).getPropertyValue("--colour");
  sample.remove();
  return value.trim();
}

class Picture {
  /**
   * @param {Artwork} artwork
   * @param {number} height
   */
  constructor(artwork, height) {
    this.artwork = artwork;
    this.canvas = html("canvas", { width: WIDTH, height });
    this.pen = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d"));
    this.pen.textBaseline = "middle";
  }

  /**
   * Smaller if it would not fit.
   * @param {string} text
   * @param {[x: number, y: number, width: number]} box
   * @param {{size: number, colour?: string, bold?: boolean, align?: CanvasTextAlign}} style
   */
  text(text, [x, y, width], { size, colour = INK, bold = false, align = "center" }) {
    const { pen } = this;
    const { fontFamily } = getComputedStyle(document.body);
    /** @param {number} pixels */
    const font = (pixels) => `${bold ? 800 : 500} ${pixels}px ${fontFamily}`;
    pen.font = font(size);
    pen.font = font(size * Math.min(1, width / pen.measureText(text).width));
    [pen.fillStyle, pen.textAlign] = [colour, align];
    pen.fillText(text, x, y, width);
  }

  /**
   * @param {string | CanvasGradient} colour
   * @param {[x: number, y: number, width: number, height: number]} box
   * @param {number} radius of its corners
   */
  box(colour, [x, y, width, height], radius) {
    const { pen } = this;
    pen.beginPath();
    pen.moveTo(x + radius, y);
    pen.arcTo(x + width, y, x + width, y + height, radius);
    pen.arcTo(x + width, y + height, x, y + height, radius);
    pen.arcTo(x, y + height, x, y, radius);
    pen.arcTo(x, y, x + width, y, radius);
    pen.fillStyle = colour;
    pen.fill();
  }

  /**
   * @param {string} colour
   * @param {[x: number, y: number, radius: number]} circle
   */
  disc(colour, [x, y, radius]) {
    this.box(colour, [x - radius, y - radius, 2 * radius, 2 * radius], radius);
  }

  /**
   * @param {Seat} seat
   * @param {[x: number, y: number, radius: number]} circle
   */
  face({ face, colour }, [x, y, radius]) {
    const [{ faces, ids }, size] = [this.artwork, 2 * radius];
    this.disc(paint(colour), [x, y, radius]);
    this.pen.save();
    this.pen.clip();
    const left = x - radius - size * ids.indexOf(face);
    this.pen.drawImage(faces, left, y - radius, size * ids.length, size);
    this.pen.restore();
  }

  /** @param {Standing[]} first the winners, or in a draw all who share it */
  top(first) {
    const { pen, canvas } = this;
    const light = pen.createRadialGradient(WIDTH / 2, 190, 0, WIDTH / 2, 190, 800);
    light.addColorStop(0, "#2f806e");
    light.addColorStop(1, FELT);
    this.box(light, [0, 0, WIDTH, canvas.height], 0);
    const colours = first[0].won
      ? [GOLD, PAPER, ...first.map(({ seat }) => paint(seat.colour))]
      : [];
    for (let scrap = 1; scrap < 16 * colours.length; scrap++) {
      // Steps of irrational length spread them evenly, with no pattern to see.
      pen.translate(((scrap * 0.7549) % 1) * WIDTH, ((scrap * 0.5698) % 1) * 290);
      pen.rotate(scrap);
      this.box(colours[scrap % colours.length], [-11, -6, 22, 12], 3);
      pen.resetTransform();
    }
    const radius = first.length > 2 ? 100 : 124;
    first.forEach(({ seat, won }, at) => {
      const x = WIDTH / 2 + (at - (first.length - 1) / 2) * (2 * radius + 30);
      this.disc(won ? GOLD : PAPER, [x, 180, radius + 10]);
      this.face(seat, [x, 180, radius]);
    });
  }

  /**
   * @param {Standing} standing
   * @param {Figure[]} figures
   * @param {number} y of its middle
   */
  row({ number, seat, place, won, wins }, figures, y) {
    this.disc(won ? GOLD : "#ece5d6", [MARGIN + 62, y, 30]);
    this.text(place, [MARGIN + 62, y + 2, 50], { size: 36, bold: true });
    this.face(seat, [MARGIN + 164, y, 50]);
    const counts = figuresOf(figures, number).map(({ label, value }) => `${label} ${value}`);
    const notes = [...counts, ...(seat.resigned ? [howResigned(seat)] : [])].join("  ·  ");
    const [x, width] = [MARGIN + 238, wins === undefined ? 690 : 570];
    this.text(seat.name, [x, notes ? y - 22 : y, width], { size: 46, bold: true, align: "left" });
    this.text(notes, [x, y + 28, width], { size: 31, colour: SOFT, align: "left" });
    if (wins === undefined) return;
    this.text(String(wins), [WIDTH - MARGIN - 80, y - 16, 110], { size: 56, bold: true });
    this.text(_("Wins"), [WIDTH - MARGIN - 80, y + 30, 120], { size: 25, colour: SOFT });
  }

  /**
   * @param {Award[]} awards
   * @param {number} y of their top
   */
  awards(awards, y) {
    const width = (WIDTH - 2 * MARGIN + 20) / awards.length - 20;
    awards.forEach(({ title, seat, detail }, at) => {
      const left = MARGIN + at * (width + 20);
      const [x, room] = [left + width / 2, width - 28];
      this.box("#ffffff1c", [left, y, width, AWARDS - 24], 28);
      this.text(title, [x, y + 36, room], { size: 31, colour: GOLD, bold: true });
      this.face(seat, [x, y + 102, 40]);
      this.text(seat.name, [x, y + 170, room], { size: 33, colour: PAPER, bold: true });
      this.text(detail, [x, y + 212, room], { size: 25, colour: PAPER });
    });
  }
}

/**
 * @param {Artwork} artwork
 * @param {Table} table
 * @param {Figure[]} figures
 * @param {Award[]} awards
 */
function draw(artwork, table, figures, awards) {
  const rows = standings(table);
  const card = rows.length * ROW + 32;
  const height = TOP + card + (awards.length ? AWARDS : 0) + FOOT;
  const picture = new Picture(artwork, height);
  const [middle, room] = [WIDTH / 2, WIDTH - 2 * MARGIN];
  picture.top(rows.filter(({ place }) => place === rows[0].place));
  picture.text(headline(table), [middle, 378, room], { size: 84, colour: PAPER, bold: true });
  const about = [find("h1", HTMLElement).textContent, scoreTitle(table), explanation(table)];
  picture.text(about.filter(Boolean).join("  ·  "), [middle, 452, room], {
    size: 34,
    colour: PAPER,
  });
  picture.box(PAPER, [MARGIN, TOP, room, card], 36);
  for (const [at, row] of rows.entries()) picture.row(row, figures, TOP + 16 + (at + 0.5) * ROW);
  picture.awards(awards, TOP + card + 24);
  const y = height - FOOT / 2;
  picture.text("Homestretch", [middle - 98, y, 270], {
    size: 42,
    colour: PAPER,
    bold: true,
    align: "left",
  });
  picture.box(PAPER, [middle - 172, y - 29, 58, 58], 14);
  picture.pen.clip();
  picture.pen.drawImage(artwork.logo, middle - 172, y - 29, 58, 58);
  return picture.canvas;
}

/**
 * Through the device's share sheet if that takes files, and otherwise as a download.
 * @param {Parameters<typeof draw>} result
 */
export async function sharePicture(...result) {
  const [, table] = result;
  /** @type {Blob | null} */
  const blob = await new Promise((resolve) => draw(...result).toBlob(resolve));
  if (!blob) throw new Error("the picture could not be made");
  const files = [new File([blob], `${table.game}-${table.id}.png`, { type: blob.type })];
  if (navigator.canShare?.({ files })) {
    try {
      return await navigator.share({ files, title: headline(table) });
    } catch (error) {
      // The player has closed the sheet, or it is open already.
      const { name } = /** @type {Error} */ (error);
      if (name === "AbortError" || name === "InvalidStateError") return;
    }
  }
  const href = URL.createObjectURL(blob);
  html("a", { href, download: files[0].name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
