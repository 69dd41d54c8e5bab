// Draws a finished game as JPEGs of the shape that chat apps show whole.
import { t, url } from "../../kit";
import type { Cards } from "../../pictures/cards";
import { type Block, Brush, gap, heightOf, stack } from "./brush";
import type { Keepsake, Scene } from "./keepsake";

const [WIDTH, HEIGHT, MARGIN] = [1080, 1350, 64];
const INSIDE = WIDTH - 2 * MARGIN;

export interface Subject extends Keepsake {
  game: string;
  players: string;
  cards: Cards;
}

/** The poster, and with `whole` the rest of the game after it. */
export async function drawPages(subject: Subject, theme: CSSStyleDeclaration, whole: boolean): Promise<Blob[]> {
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("No canvas");
  const pictures = new Map<string, HTMLImageElement>();
  const brush = new Brush(pen, theme, pictures);
  const sizes = new Map([...cardsIn(whole ? subject.scenes : [], "small"), ...cardsIn(subject.best, "large")]);
  // A font comes in parts, and a canvas doesn't wait for them.
  const letters = JSON.stringify({ ...subject, cards: null });
  await Promise.all([
    ...(["body", "display"] as const).map((face) => document.fonts.load(brush.font(face, 20), letters)),
    ...[...sizes].map(async ([card, size]) => pictures.set(card, await fetchPicture(subject.cards[card]?.[size]))),
  ]);

  const files = [];
  for (const page of [poster(brush, subject), ...(whole ? pages(brush, subject) : [])]) {
    drawGround(brush);
    page.draw(WIDTH / 2, MARGIN);
    // `toBlob` waits for the page to be idle, which takes seconds behind an animation.
    const text = atob(canvas.toDataURL("image/jpeg", 0.9).split(",")[1] ?? "");
    files.push(new Blob([new Uint8Array(text.length).map((_, at) => text.charCodeAt(at))], { type: "image/jpeg" }));
  }
  return files;
}

function cardsIn(scenes: Scene[], size: "small" | "large") {
  const tiles = scenes.flatMap((scene) => scene.rows.flat());
  return tiles.flatMap((tile) => ("picture" in tile ? [[tile.picture, size] as const] : []));
}

function fetchPicture(path = ""): Promise<HTMLImageElement> {
  return new Promise((resolve, onerror) => {
    const picture = Object.assign(new Image(), { onload: () => resolve(picture), onerror, src: url(path) });
  });
}

function drawGround(brush: Brush): void {
  const { pen } = brush;
  const glow = pen.createRadialGradient(WIDTH / 2, HEIGHT / 4, 0, WIDTH / 2, HEIGHT / 4, HEIGHT * 0.8);
  glow.addColorStop(0, brush.token("bg-glow"));
  glow.addColorStop(1, brush.token("bg"));
  pen.fillStyle = glow;
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  for (const [inset, lineWidth] of [
    [40, 3],
    [58, 1],
  ] as const) {
    brush.outline(WIDTH / 2, HEIGHT / 2, WIDTH - inset, HEIGHT - inset, 50 - inset / 2);
    Object.assign(pen, { strokeStyle: brush.token("gold-deep"), lineWidth }).stroke();
  }
}

/** The result, and the best scenes as large as they fit. */
function poster(brush: Brush, { game, headline, summary, best, players }: Subject): Block {
  const head = stack([
    brush.text(game, INSIDE, "display", 36, "gold"),
    gap(8),
    brush.text(headline, INSIDE, "display", headline.length > 40 ? 52 : 76, "ink"),
    gap(4),
    brush.text(summary, INSIDE, "body", 36, "ink-soft"),
  ]);
  const foot = brush.text(players, INSIDE, "body", 30, "ink-soft");
  const room = HEIGHT - 2 * MARGIN - head.height - foot.height;
  let scenes: Block[] = [];
  for (let tall = 640; tall > 100; tall -= 10) {
    scenes = best.map((scene) => brush.scene(scene, INSIDE, tall, 34));
    if (heightOf(scenes) + 28 * (scenes.length + 1) <= room) break;
  }
  const between = gap((room - heightOf(scenes)) / (scenes.length + 1));
  return stack([head, between, ...scenes.flatMap((scene) => [scene, between]), foot]);
}

/** Every scene, in two columns a page. */
function pages(brush: Brush, { game, scenes }: Subject): Block[] {
  const width = (INSIDE - 40) / 2;
  const columns: Block[][] = [];
  for (const scene of scenes) {
    const block = stack([gap(36), brush.scene(scene, width, 190, 24)]);
    const column = columns[columns.length - 1];
    if (column && heightOf([...column, block]) <= HEIGHT - 2 * MARGIN - 44) column.push(block);
    else columns.push([block]);
  }
  const count = Math.ceil(columns.length / 2);
  return Array.from({ length: count }, (_, index) => {
    const title = t("recap.page", { game, number: index + 2, count: count + 1 });
    const both = columns.slice(2 * index, 2 * index + 2).map(stack);
    const draw: Block["draw"] = (x, y) =>
      both.forEach((each, side) => each.draw(x + (side - 0.5) * (INSIDE - width), y));
    return stack([brush.text(title, INSIDE, "display", 36, "ink"), { height: 0, draw }]);
  });
}
