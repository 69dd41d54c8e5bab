// Part of the page as a JPEG, which is small enough to send to friends. It is fetched only when someone saves a recap.
import { domToBlob } from "modern-screenshot";

/** iOS draws nothing on a canvas of more than 4096 × 4096 pixels in all. */
const MOST_PIXELS = 16_000_000;
const LONGEST_SIDE = 16_000;
const CSS_URL = /url\("?([^"()]+)"?\)/;

async function asDataUrl(address: URL): Promise<string> {
  const file = await (await fetch(address)).blob();
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

/** The library gathers fonts through a `<style>` element, which the content security policy forbids. */
async function embeddedFonts(): Promise<string> {
  const faces = [...document.styleSheets]
    .flatMap((sheet) => [...sheet.cssRules])
    .filter((rule) => rule instanceof CSSFontFaceRule)
    .map(async ({ cssText, parentStyleSheet }) => {
      const address = new URL(CSS_URL.exec(cssText)?.[1] ?? "", parentStyleSheet?.href ?? document.baseURI);
      return cssText.replace(CSS_URL, `url("${await asDataUrl(address)}")`);
    });
  return (await Promise.all(faces)).join("\n");
}

export async function photograph(element: HTMLElement): Promise<Blob> {
  for (const image of element.querySelectorAll("img")) image.loading = "eager";
  const { offsetWidth: width, offsetHeight: height } = element;
  return domToBlob(element, {
    type: "image/jpeg",
    quality: 0.9,
    scale: Math.min(2, Math.sqrt(MOST_PIXELS / (width * height)), LONGEST_SIDE / height),
    backgroundColor: getComputedStyle(element).backgroundColor,
    font: { cssText: await embeddedFonts() },
  });
}
