"""Plays either game with an OpenAI-compatible chat model: set OPENAI_BASE_URL, OPENAI_MODEL and any OPENAI_API_KEY."""

import base64
import io
import json
import os

import aiohttp
from PIL import Image

from parlour.bots import random_action
from parlour.pictures import describe

TASKS = {
    "play_card": "Choose the card of your hand that will best meet your partner's.",
    "say": "Say the word between the two in `prompt` that your partner will say too. No form of a `banned` word.",
    "give_vision": "You are a ghost. Give one to three cards of your hand that lead this psychic to their answer.",
    "place_pawn": "You are a psychic. Choose the candidate that your visions point to.",
    "choose_culprit": "Choose a group, and three cards of your hand for its character, location and object.",
    "cast_vote": "Choose the group that the shown cards point to. Groups count from 0.",
}


def cards_to_show(play, action):
    if "psychic" in action:
        psychic = play["psychics"][action["psychic"]]
        stage = len(psychic["found"])
        answer = [trio[stage] for trio in play["answers"][action["psychic"] :][:1]]
        visions = [card for vision in psychic["visions"] for card in vision]
        return {"candidate": play["table"][stage], "vision": visions, "answer": answer, "hand": play["hand"]}
    groups = {f"group {number}": group for number, group in enumerate(play["finale"]["groups"])}
    return {**groups, "shown": play["finale"]["shown"], "hand": play["hand"]}


def picture(card):
    with Image.open(describe(card)["path"]) as image:
        image.thumbnail((512, 512))
        image.convert("RGB").save(jpeg := io.BytesIO(), "JPEG")
    url = "data:image/jpeg;base64," + base64.b64encode(jpeg.getvalue()).decode()
    return {"type": "image_url", "image_url": {"url": url}}


async def play(view, rng):
    example = random_action(view, rng)
    if not example or example["type"] not in TASKS:
        return example  # Nothing to do, or nothing to choose.
    text = f"{TASKS[example['type']]}\nYou see: {json.dumps(view)}\nAnswer in this form: {json.dumps(example)}"
    content = [{"type": "text", "text": text}]
    for role, cards in cards_to_show(view["play"], example).items() if view["game"] == "mysterium" else ():
        for card in cards:
            content += [{"type": "text", "text": f"{role}: {card}"}, picture(card)]
    url = f"{os.environ['OPENAI_BASE_URL'].rstrip('/')}/chat/completions"
    body = {"model": os.environ["OPENAI_MODEL"], "messages": [{"role": "user", "content": content}]}
    headers = {"Authorization": f"Bearer {os.environ.get('OPENAI_API_KEY', 'none')}"}
    async with aiohttp.request("POST", url, json=body, headers=headers, raise_for_status=True) as response:
        reply = (await response.json())["choices"][0]["message"]["content"]
    return json.loads(reply[reply.index("{") : reply.rindex("}") + 1])
