// The card that a bot's remark is about.
import { useState } from "preact/hooks";
import { Sheet, t, url } from "../../kit";
import { useCards } from "../../pictures/cards";
import { cardText } from "../../pictures/names";
import { Picture } from "../../pictures/Picture";

export function ChatPicture({ id, still }: { id: string; still?: boolean }) {
  const picture = useCards()[id];
  const [enlarged, setEnlarged] = useState(false);
  if (!picture) return null;
  const { label, description = picture.description } = cardText(id);
  const alt = description || t("chat.picture");
  const image = <Picture class="chat-card" src={url(picture.small)} alt={alt} />;
  if (still) return image;
  return (
    <>
      <button type="button" onClick={() => setEnlarged(true)}>
        {image}
      </button>
      {enlarged && (
        <Sheet title={label ?? t("chat.picture_title")} onClose={() => setEnlarged(false)}>
          <Picture class="chat-card-large" src={url(picture.large)} alt={alt} />
        </Sheet>
      )}
    </>
  );
}
