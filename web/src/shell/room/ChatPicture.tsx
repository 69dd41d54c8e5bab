// The card that a bot's remark is about.
import { useEffect, useState } from "preact/hooks";
import { api, Sheet, t, url, useTable } from "../../kit";
import type { View } from "../protocol";

interface Picture {
  description: string;
  small: string;
  large: string;
}

let fetched: { deck: string; pictures: Promise<Record<string, Picture>> } | undefined;

/** One fetch serves every line of the chat. After a failure, the next line tries again. */
function picturesAt({ code, game, deck: own }: View, token: string | null): Promise<Record<string, Picture>> {
  const deck = `${code} ${game} ${own?.id}`;
  if (fetched?.deck === deck) return fetched.pictures;
  const pictures = api<Record<string, Picture>>(`api/tables/${code}/cards`, { token }).catch(() => {
    fetched = undefined;
    return {};
  });
  fetched = { deck, pictures };
  return pictures;
}

export function ChatPicture({ id, still }: { id: string; still?: boolean }) {
  const { view, token } = useTable();
  const [picture, setPicture] = useState<Picture>();
  const [enlarged, setEnlarged] = useState(false);
  useEffect(() => void picturesAt(view, token).then((pictures) => setPicture(pictures[id])), [id]);
  if (!picture) return null;
  const alt = picture.description || t("chat.picture");
  const image = <img class="chat-card" src={url(picture.small)} alt={alt} />;
  if (still) return image;
  return (
    <>
      <button type="button" onClick={() => setEnlarged(true)}>
        {image}
      </button>
      {enlarged && (
        <Sheet title={t("chat.picture_title")} onClose={() => setEnlarged(false)}>
          <img class="chat-card-large" src={url(picture.large)} alt={alt} />
        </Sheet>
      )}
    </>
  );
}
