/** A chain as a picture to keep. */

import { type ComponentChild, render } from "preact";
import { Marigold, PALETTE, Skull, saveFile } from "../../ui";
import type { Sitter } from "../contract";
import cover from "./cover";
import { hasCome, headline, remark, writerOf } from "./stories";
import type { Story } from "./types.gen";

const WIDTH = 1080;
const MARGIN = 90;
const ROW = 180;
const TOP = 430;
const LONGEST_HINT = 80;
const DISPLAY = '"Lilita One", Figtree, sans-serif';
const READING = "Figtree, sans-serif";

async function drawing(art: ComponentChild): Promise<HTMLImageElement> {
  const holder = document.createElement("div");
  render(art, holder);
  const svg = holder.firstElementChild as SVGElement;
  for (const side of ["width", "height"]) svg.setAttribute(side, "256");
  const markup = new XMLSerializer().serializeToString(svg);
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([markup], { type: "image/svg+xml" }));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  return image;
}

export async function savePicture(story: Story, seats: Sitter[]): Promise<void> {
  const foot = TOP + story.teeth.length * ROW;
  const canvas = Object.assign(document.createElement("canvas"), {
    width: WIDTH,
    height: foot + 250,
  });
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  const write = (text: string, x: number, y: number, font: string, colour: string) => {
    Object.assign(pen, { font, fillStyle: colour, textAlign: x === WIDTH / 2 ? "center" : "left" });
    const room = WIDTH - MARGIN - (x === WIDTH / 2 ? MARGIN : x + 30);
    // Too long a line is set smaller, where the canvas would squash it.
    const scale = Math.min(1, room / pen.measureText(text).width);
    pen.font = font.replace(/\d+(?=px)/, (size) => String(Number(size) * scale));
    pen.fillText(text, x, y);
  };

  const sky = pen.createLinearGradient(0, 0, 0, canvas.height);
  sky.addColorStop(0, PALETTE.night);
  sky.addColorStop(1, PALETTE.plum);
  pen.fillStyle = sky;
  pen.fillRect(0, 0, WIDTH, canvas.height);
  const marigold = await drawing(<Marigold />);
  for (let x = -20; x < WIDTH; x += 80)
    pen.drawImage(marigold, x, 20 + 22 * Math.sin(x / 90), 84, 84);

  write(story.character.name, WIDTH / 2, 280, `104px ${DISPLAY}`, PALETTE.gold);
  const { hint } = story.character;
  write(
    hint.length > LONGEST_HINT ? `${hint.slice(0, LONGEST_HINT).replace(/\s\S*$/, "")}…` : hint,
    WIDTH / 2,
    355,
    `500 38px ${READING}`,
    PALETTE.bone,
  );
  for (const [n, tooth] of story.teeth.entries()) {
    const writer = writerOf(tooth, seats);
    const credit = [writer?.name, remark(tooth)?.text].filter(Boolean).join(" · ");
    const y = TOP + n * ROW;
    Object.assign(pen, {
      fillStyle: PALETTE.bone,
      strokeStyle: PALETTE.bone,
      lineJoin: "round",
      lineWidth: 50,
    });
    const plate = new Path2D(
      `M${MARGIN + 25} ${y + 25}H${WIDTH - MARGIN - 25}v105H${MARGIN + 25}z`,
    );
    pen.fill(plate);
    pen.stroke(plate);
    pen.drawImage(await drawing(<Skull n={writer?.skull} />), MARGIN + 24, y + 17, 120, 120);
    write(tooth.word, MARGIN + 175, y + 85, `76px ${DISPLAY}`, PALETTE.ink);
    write(credit, MARGIN + 177, y + 133, `600 32px ${READING}`, PALETTE.plum);
  }
  const colour = hasCome(story) ? PALETTE.turquoise : PALETTE.magenta;
  write(headline(story), WIDTH / 2, foot + 95, `84px ${DISPLAY}`, colour);
  write(`${cover.title} · Ofrenda`, WIDTH / 2, foot + 190, `600 34px ${READING}`, PALETTE.bone);
  canvas.toBlob((png) => png && saveFile(png, `${story.character.name}.png`));
}
