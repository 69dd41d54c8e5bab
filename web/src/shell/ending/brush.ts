// Text and tiles on a canvas, in the page's own colours and type. Each is measured first, and drawn once it has a place.
import type { Scene, Tile } from "./keepsake";

/** Something that is centred on `x`, with its top at `y`. */
export interface Block {
  height: number;
  draw: (x: number, y: number) => void;
}

export const gap = (height: number): Block => ({ height, draw: () => undefined });
export const heightOf = (blocks: Block[]) => blocks.reduce((sum, block) => sum + block.height, 0);

export function stack(blocks: Block[]): Block {
  return {
    height: heightOf(blocks),
    draw: (x, y) => blocks.forEach((block, index) => block.draw(x, y + heightOf(blocks.slice(0, index)))),
  };
}

type Face = "body" | "display";

/** Width and height, where a picture is 1 high. */
const WORD_SIZES = { card: [0.95, 0.62], said: [0.95, 0.24], meld: [1.7, 0.42] } as const;

export class Brush {
  constructor(
    readonly pen: CanvasRenderingContext2D,
    private readonly theme: CSSStyleDeclaration,
    private readonly pictures: Map<string, HTMLImageElement>,
  ) {
    Object.assign(pen, { textAlign: "center", textBaseline: "middle", imageSmoothingQuality: "high" });
  }

  /** A token of the style sheet, such as `gold`. */
  token(name: string): string {
    return this.theme.getPropertyValue(`--${name}`).trim();
  }

  font(face: Face, size: number): string {
    return `${face === "body" ? 400 : 500} ${size}px ${this.token(`font-${face}`)}`;
  }

  text(text: string, width: number, face: Face, size: number, colour: string): Block {
    const { pen } = this;
    const font = (pen.font = this.font(face, size));
    const lines: string[] = [];
    // A script without spaces, or a very long word, breaks too.
    for (const word of text.match(/[^ ]{1,22} */gu) ?? []) {
      const longer = (lines[lines.length - 1] ?? "") + word;
      if (lines.length && pen.measureText(longer.trimEnd()).width <= width) lines[lines.length - 1] = longer;
      else lines.push(word);
    }
    const leading = size * 1.2;
    return {
      height: lines.length * leading,
      draw: (x, y) => {
        Object.assign(pen, { font, fillStyle: this.token(colour) });
        lines.forEach((line, index) => pen.fillText(line.trimEnd(), x, y + (index + 0.5) * leading, width));
      },
    };
  }

  /** A picture is at most `tall` pixels high, and the text has about `size`. */
  scene({ title, rows, notes }: Scene, width: number, tall: number, size: number): Block {
    return stack([
      this.text(title, width, "display", size * 1.1, "gold"),
      ...rows.flatMap((tiles) => [gap(size / 2), this.row(tiles, width, tall)]),
      ...notes.flatMap((note) => [gap(size / 2), this.text(note, width, "body", size, "ink-soft")]),
    ]);
  }

  private sizeOf(tile: Tile): readonly [width: number, height: number] {
    if ("word" in tile) return WORD_SIZES[tile.as];
    if ("sign" in tile) return [0.16, 0.2];
    const { width = 1, height = 1 } = this.pictures.get(tile.picture) ?? {};
    return [width / height, 1];
  }

  private row(tiles: Tile[], width: number, tall: number): Block {
    const space = 0.05;
    const sizes = tiles.map((tile) => this.sizeOf(tile));
    const across = sizes.reduce((sum, [each]) => sum + each + space, -space);
    const scale = Math.min(tall, width / across);
    const height = Math.max(...sizes.map(([, each]) => each)) * scale;
    return {
      height,
      draw: (x, y) => {
        let left = x - (across * scale) / 2;
        for (const tile of tiles) {
          const [wide = 0, high = 0] = this.sizeOf(tile).map((side) => side * scale);
          this.tile(tile, left + wide / 2, y + height / 2, wide, high);
          left += wide + space * scale;
        }
      },
    };
  }

  private tile(tile: Tile, x: number, y: number, width: number, height: number): void {
    const { pen } = this;
    const radius = Math.min(width, height) * 0.06;
    pen.save();
    if ("sign" in tile) {
      this.word(tile.sign, x, y, width, height * 0.8, "body", "gold");
    } else if ("picture" in tile) {
      const picture = this.pictures.get(tile.picture);
      this.outline(x, y, width, height, radius);
      pen.strokeStyle = this.token(tile.right === undefined ? "gold-deep" : tile.right ? "good" : "bad");
      pen.lineWidth = tile.right === undefined ? 4 : 9;
      pen.stroke();
      pen.clip();
      if (picture) pen.drawImage(picture, x - width / 2, y - height / 2, width, height);
    } else if (tile.as === "card") {
      this.outline(x, y, width, height, radius * 1.5);
      pen.fillStyle = this.token("paper");
      pen.fill();
      this.outline(x, y, width - radius * 2, height - radius * 2, radius / 2);
      Object.assign(pen, { strokeStyle: this.token("gold-deep"), lineWidth: radius / 8 }).stroke();
      this.word(tile.word, x, y, width * 0.84, height * 0.3, "display", "on-paper");
    } else {
      if (tile.as === "meld") Object.assign(pen, { shadowColor: this.token("gold-deep"), shadowBlur: height / 3 });
      this.word(tile.word, x, y, width, height * 0.72, "display", tile.as === "meld" ? "gold" : "ink");
    }
    pen.restore();
  }

  /** On one line, as large as fits. */
  private word(word: string, x: number, y: number, width: number, size: number, face: Face, colour: string): void {
    this.pen.font = this.font(face, size);
    const font = this.font(face, size * Math.min(1, width / this.pen.measureText(word).width));
    Object.assign(this.pen, { font, fillStyle: this.token(colour) }).fillText(word, x, y);
  }

  /** Begins a path around a rounded box. */
  outline(x: number, y: number, width: number, height: number, radius: number): void {
    const { pen } = this;
    const [left, right, top, bottom] = [x - width / 2, x + width / 2, y - height / 2, y + height / 2];
    pen.beginPath();
    pen.moveTo(x, top);
    pen.arcTo(right, top, right, y, radius);
    pen.arcTo(right, bottom, x, bottom, radius);
    pen.arcTo(left, bottom, left, y, radius);
    pen.arcTo(left, top, x, top, radius);
    pen.closePath();
  }
}
